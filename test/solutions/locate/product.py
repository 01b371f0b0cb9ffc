import sys
from itertools import product


class Game:
    def __init__(self, 판):
        self.판 = [줄[:] for 줄 in 판]

    def 합치기(self, 줄):
        블록 = [x for x in 줄 if x > 0]
        for i in range(len(블록) - 1):
            if 블록[i] == 블록[i + 1]:
                블록[i] *= 2
                블록[i + 1] = 0
        블록 = [x for x in 블록 if x > 0]
        return 블록 + [0] * (len(줄) - len(블록))

    def 밀기(self, 방향):
        if 방향 in 'UD':
            self.판 = list(map(list, zip(*self.판)))
        if 방향 in 'LU':
            self.판 = [self.합치기(줄) for 줄 in self.판]
        else:
            self.판 = [self.합치기(줄[::-1])[::-1] for 줄 in self.판]
        if 방향 in 'UD':
            self.판 = list(map(list, zip(*self.판)))

    def 최댓값(self):
        return max(map(max, self.판))


def main():
    data = sys.stdin.read().split()
    n = int(data[0])
    처음 = [[int(data[1 + i * n + j]) for j in range(n)] for i in range(n)]
    result = 0
    # 4^5 = 1024가지를 전부 해 본다
    for 순서 in product('LRUD', repeat=5):
        game = Game(처음)
        for 방향 in 순서:
            game.밀기(방향)
        result = max(result, game.최댓값())
    print(result)


if __name__ == '__main__':
    main()
