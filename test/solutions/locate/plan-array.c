#include <stdio.h>

int T, K;
int wheel[1002][9]; /* 톱니도 1번부터 */
int rot[1002];

void cw(int *w) {
    int i, t = w[8];
    for (i = 8; i > 1; i--) w[i] = w[i - 1];
    w[1] = t;
}

void ccw(int *w) {
    int i, t = w[1];
    for (i = 1; i < 8; i++) w[i] = w[i + 1];
    w[8] = t;
}

int main() {
    int i, j, no, dir, cnt = 0;
    scanf("%d", &T);
    for (i = 1; i <= T; i++)
        for (j = 1; j <= 8; j++)
            scanf("%1d", &wheel[i][j]);
    scanf("%d", &K);
    while (K--) {
        scanf("%d %d", &no, &dir);
        for (i = 1; i <= T; i++) rot[i] = 0;
        rot[no] = dir;
        /* 왼쪽 */
        for (i = no; i > 1; i--) {
            if (wheel[i][7] == wheel[i - 1][3]) break;
            rot[i - 1] = -rot[i];
        }
        /* 오른쪽 */
        for (i = no; i < T; i++) {
            if (wheel[i][3] == wheel[i + 1][7]) break;
            rot[i + 1] = -rot[i];
        }
        for (i = 1; i <= T; i++) {
            if (rot[i] == 1) cw(wheel[i]);
            else if (rot[i] == -1) ccw(wheel[i]);
        }
    }
    for (i = 1; i <= T; i++)
        if (wheel[i][1] == 1) cnt++;
    printf("%d", cnt);
    return 0;
}
