import sys
from copy import deepcopy
input = sys.stdin.readline

n = int(input())
graph = [list(map(int, input().split())) for _ in range(n)]
ans = 0

def left(arr):
    for i in range(n):
        p = 0  # 다음 블록이 놓일 자리
        for j in range(1, n):
            if arr[i][j]:
                tmp = arr[i][j]
                arr[i][j] = 0
                if arr[i][p] == 0:
                    arr[i][p] = tmp
                elif arr[i][p] == tmp:
                    arr[i][p] *= 2
                    p += 1
                else:
                    p += 1
                    arr[i][p] = tmp
    return arr

def right(arr):
    for i in range(n):
        p = n-1
        for j in range(n-2, -1, -1):
            if arr[i][j]:
                tmp = arr[i][j]
                arr[i][j] = 0
                if arr[i][p] == 0:
                    arr[i][p] = tmp
                elif arr[i][p] == tmp:
                    arr[i][p] *= 2
                    p -= 1
                else:
                    p -= 1
                    arr[i][p] = tmp
    return arr

def up(arr):
    for j in range(n):
        p = 0
        for i in range(1, n):
            if arr[i][j]:
                tmp = arr[i][j]
                arr[i][j] = 0
                if arr[p][j] == 0:
                    arr[p][j] = tmp
                elif arr[p][j] == tmp:
                    arr[p][j] *= 2
                    p += 1
                else:
                    p += 1
                    arr[p][j] = tmp
    return arr

def down(arr):
    for j in range(n):
        p = n-1
        for i in range(n-2, -1, -1):
            if arr[i][j]:
                tmp = arr[i][j]
                arr[i][j] = 0
                if arr[p][j] == 0:
                    arr[p][j] = tmp
                elif arr[p][j] == tmp:
                    arr[p][j] *= 2
                    p -= 1
                else:
                    p -= 1
                    arr[p][j] = tmp
    return arr

def dfs(arr, cnt):
    global ans
    if cnt == 5:
        for i in range(n):
            for j in range(n):
                if arr[i][j] > ans: ans = arr[i][j]
        return
    dfs(left(deepcopy(arr)), cnt+1)
    dfs(right(deepcopy(arr)), cnt+1)
    dfs(up(deepcopy(arr)), cnt+1)
    dfs(down(deepcopy(arr)), cnt+1)

dfs(graph, 0)
print(ans)
