from collections import deque

N = int(input())
board = []
for _ in range(N):
	board.append(list(map(int, input().split())))
answer, q = 0, deque()


def take(r, c):
	# 0이 아닌 블록만 큐에 담고 칸은 비운다
	if board[r][c] != 0:
		q.append(board[r][c])
		board[r][c] = 0


def put(r, c, dr, dc):
	while q:
		now = q.popleft()
		if q and q[0] == now:
			now += q.popleft()
		board[r][c] = now
		r += dr; c += dc


def tilt(d):
	for k in range(N):
		if d == 0:  # 상
			for r in range(N): take(r, k)
			put(0, k, 1, 0)
		elif d == 1:  # 하
			for r in reversed(range(N)): take(r, k)
			put(N - 1, k, -1, 0)
		elif d == 2:  # 좌
			for c in range(N): take(k, c)
			put(k, 0, 0, 1)
		else:  # 우
			for c in reversed(range(N)): take(k, c)
			put(k, N - 1, 0, -1)


def solve(depth):
	global board, answer
	if depth == 5:
		for row in board:
			answer = max(answer, max(row))
		return
	backup = [row[:] for row in board]
	for d in range(4):
		tilt(d)
		solve(depth + 1)
		board = [row[:] for row in backup]


solve(0)
print(answer)
