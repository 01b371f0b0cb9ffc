# The same program, line for line, in each language.
row = [1, 2]


def total(cells):
    found = 0
    for i in range(2):
        found += cells[i]
    return found


def main():
    print("debug")
    n = total(row)
    while n == 7: pass
    print(n)


main()
