def turned(gears, driver, way):
    ways = [0] * len(gears)

    def spread(gear, way):
        ways[gear] = way
        if gear > 0 and not ways[gear - 1] and gears[gear - 1][2] != gears[gear][6]:
            spread(gear - 1, -way)
        if gear + 1 < len(gears) and not ways[gear + 1] and gears[gear][2] != gears[gear + 1][6]:
            spread(gear + 1, -way)

    spread(driver, way)
    return [teeth[-way:] + teeth[:-way] for teeth, way in zip(gears, ways)]


gears = [input().strip() for _ in range(4)]
turns = int(input())
for _ in range(turns):
    gear, way = map(int, input().split())
    gears = turned(gears, gear - 1, way)
score = sum(int(teeth[0]) << index for index, teeth in enumerate(gears))
print(score)
