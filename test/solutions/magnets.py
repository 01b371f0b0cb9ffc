def spread(gears, ways, gear, way):
    ways[gear] = way
    if gear > 0 and not ways[gear - 1] and gears[gear - 1][2] != gears[gear][6]:
        spread(gears, ways, gear - 1, -way)
    if gear < 3 and not ways[gear + 1] and gears[gear][2] != gears[gear + 1][6]:
        spread(gears, ways, gear + 1, -way)


score = 0
for case in range(1, int(input()) + 1):
    turns = int(input())
    gears = [list(map(int, input().split())) for _ in range(4)]
    for _ in range(turns):
        gear, way = map(int, input().split())
        ways = [0] * 4
        spread(gears, ways, gear - 1, way)
        for i in range(4):
            gears[i] = gears[i][-ways[i]:] + gears[i][:-ways[i]]
    score = 0
    for i in range(4):
        score += gears[i][0] * 2 ** i
    print(f"#{case} {score}")
