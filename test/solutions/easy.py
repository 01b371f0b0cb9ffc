# A right solution of problem 12100.
def slide(row):
    tiles = [tile for tile in row if tile]
    result = []
    while tiles:
        tile = tiles.pop(0)
        if tiles and tiles[0] == tile:
            tile += tiles.pop(0)
        result.append(tile)
    return result + [0] * (len(row) - len(result))


def best(board, moves):
    top = max(max(row) for row in board)
    for _ in range(4 if moves else 0):
        top = max(top, best([slide(row) for row in board], moves - 1))
        board = list(zip(*reversed(board)))
    return top


print(best([[int(word) for word in input().split()] for _ in range(int(input()))], 5))
