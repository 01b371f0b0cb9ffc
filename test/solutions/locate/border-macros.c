#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <string.h>
#define SZ 22
#define WALL -1
#define FOR(i, a, b) for (int i = (a); i <= (b); i++)
#define MAX(a, b) ((a) > (b) ? (a) : (b))

int N, ans;
int map[SZ][SZ];
char done[SZ][SZ]; // 이번 이동에서 합쳐진 칸
int dy[4] = { -1, 1, 0, 0 };
int dx[4] = { 0, 0, -1, 1 };

void push(int y, int x, int d)
{
	int v = map[y][x];
	if (v == 0) return;
	map[y][x] = 0;
	while (map[y + dy[d]][x + dx[d]] == 0) { y += dy[d]; x += dx[d]; }
	int ny = y + dy[d], nx = x + dx[d];
	if (map[ny][nx] == v && !done[ny][nx])
	{
		map[ny][nx] = v * 2;
		done[ny][nx] = 1;
	}
	else map[y][x] = v;
}

void tilt(int d)
{
	memset(done, 0, sizeof(done));
	if (d == 0 || d == 2)
		FOR(i, 1, N) FOR(j, 1, N) push(i, j, d);
	else
		FOR(i, 1, N) FOR(j, 1, N) push(N + 1 - i, N + 1 - j, d);
}

void go(int cnt)
{
	int save[SZ][SZ];
	FOR(i, 1, N) FOR(j, 1, N) ans = MAX(ans, map[i][j]);
	if (cnt == 5) return;
	memcpy(save, map, sizeof(map));
	FOR(d, 0, 3)
	{
		tilt(d);
		go(cnt + 1);
		memcpy(map, save, sizeof(map));
	}
}

int main(void)
{
	scanf("%d", &N);
	FOR(i, 0, N + 1) FOR(j, 0, N + 1) map[i][j] = WALL;
	FOR(i, 1, N)
		FOR(j, 1, N)
			scanf("%d", &map[i][j]);
	go(0);
	printf("%d\n", ans);
	return 0;
}
