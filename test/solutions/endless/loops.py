cells, far = [1, 1, 0, 1], 2000000000
pick = int(input())
at = turns = count = 0
waiting = set(range(100000 if pick in (5, 6, 7) else 0))


def is_done():
    global count
    count += 1
    return count > far


while pick == 0 and at < 4:  # skips its step
    turns += 1
    if cells[at] == 0:
        continue
    at += 1  # the step
while pick == 1 and at < 4:  # swings
    at += 1 if cells[at] else -1
while pick == 2 and at >= 0:  # walks off
    at += 1
while pick == 3:  # counts to a break
    turns += 1
    if turns == far:
        break
while pick == 4 and at == 0:  # counts in a call
    if is_done():
        at = 1
while pick == 5 and waiting:  # drains a set
    waiting.pop()
same = waiting
while pick == 6 and waiting:  # drains it by another name
    same.pop()
try:
    while pick == 7:  # waits for an exception
        waiting.pop()
except KeyError:
    pass
log = []
while pick == 8 and at < 4:  # grows
    if cells[at] == 0:
        break
    log.append((at, turns))
while turns < 5000:  # ends
    turns += 1
