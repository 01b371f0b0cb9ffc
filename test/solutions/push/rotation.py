def rotate(board):
    return [list(row) for row in zip(*board)][::-1]


def push(row):
    tiles = [x for x in row if x != 0]
    out = []
    i = 0
    while i < len(tiles):
        if i + 1 < len(tiles) and tiles[i] == tiles[i + 1]:
            out.append(tiles[i] * 2)
            i += 2
        else:
            out.append(tiles[i])
            i += 1
    return out + [0] * (4 - len(out))


board = [list(map(int, input().split())) for _ in range(4)]
d = int(input())
for _ in range(d):
    board = rotate(board)
board = [push(row) for row in board]
for _ in range((4 - d) % 4):
    board = rotate(board)
for r in range(4):
    print(*[board[r][c] for c in range(4)])
