a = input().strip()
b = input().strip()
c = input().strip()
d = input().strip()

def turn(s, way):
    if way == 1:    # 시계
        return s[7] + s[:7]
    if way == -1:   # 반시계
        return s[1:] + s[0]
    return s

for _ in range(int(input())):
    num, way = map(int, input().split())
    ab = a[2] != b[6]
    bc = b[2] != c[6]
    cd = c[2] != d[6]
    w1 = w2 = w3 = w4 = 0
    if num == 1:
        w1 = way
        if ab: w2 = -w1
        if bc: w3 = -w2
        if cd: w4 = -w3
    elif num == 2:
        w2 = way
        if ab: w1 = -w2
        if bc: w3 = -w2
        if cd: w4 = -w3
    elif num == 3:
        w3 = way
        if cd: w4 = -w3
        if bc: w2 = -w3
        if ab: w1 = -w2
    else:
        w4 = way
        if cd: w3 = -w4
        if bc: w2 = -w3
        if ab: w1 = -w2
    a = turn(a, w1)
    b = turn(b, w2)
    c = turn(c, w3)
    d = turn(d, w4)

score = 0
if a[0] == '1': score += 1
if b[0] == '1': score += 2
if c[0] == '1': score += 4
if d[0] == '1': score += 8
print(score)
