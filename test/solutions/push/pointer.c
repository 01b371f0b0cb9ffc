#include <stdio.h>
int grid[4][4], next[4][4];

int *cell(int board[4][4], char d, int line, int k) {
    if (d == 'R' || d == 'D') k = 3 - k;
    return d == 'L' || d == 'R' ? &board[line][k] : &board[k][line];
}

void push(char d) {
    for (int line = 0; line < 4; line++) {
        int end = 0, open = 0;
        for (int k = 0; k < 4; k++) {
            int v = *cell(grid, d, line, k);
            if (v == 0) continue;
            if (open && *cell(next, d, line, end - 1) == v) {
                *cell(next, d, line, end - 1) = 2 * v;
                open = 0;
            } else {
                *cell(next, d, line, end++) = v;
                open = 1;
            }
        }
    }
}

int main(void) {
    char d;
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++) scanf("%d", &grid[i][j]);
    scanf(" %c", &d);
    push(d);
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++) printf("%d%c", next[i][j], j < 3 ? ' ' : '\n');
    return 0;
}
