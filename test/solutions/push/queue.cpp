#include <cstdio>
#include <deque>
using namespace std;
typedef long long tile;
tile a[8][8];

tile &at(char d, int line, int k) {
    if (d == 'L') return a[line][k];
    if (d == 'R') return a[line][7 - k];
    if (d == 'U') return a[k][line];
    return a[7 - k][line];
}

void push(char d) {
    for (int line = 0; line < 8; line++) {
        deque<tile> q;
        for (int k = 0; k < 8; k++) {
            if (at(d, line, k) != 0) q.push_back(at(d, line, k));
            at(d, line, k) = 0;
        }
        int k = 0;
        while (!q.empty()) {
            tile v = q.front();
            q.pop_front();
            if (!q.empty() && q.front() == v) {
                v *= 2;
                q.pop_front();
            }
            at(d, line, k++) = v;
        }
    }
}

int main() {
    for (int i = 0; i < 8; i++)
        for (int j = 0; j < 8; j++) scanf("%lld", &a[i][j]);
    char d;
    scanf(" %c", &d);
    push(d);
    for (int i = 0; i < 8; i++) {
        for (int j = 0; j < 8; j++) printf("%lld ", a[i][j]);
        printf("\n");
    }
}
