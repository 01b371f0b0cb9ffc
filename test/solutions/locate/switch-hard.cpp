#include <cstdio>
#include <cstring>
#include <algorithm>
using namespace std;

int N, ans;
int arr[11][21][21]; // 깊이마다 보드 하나
int need[11];        // 이 깊이에서 넘어야 하는 값

int shift(int a[][21], int b[][21], int dir) {
	int big = 0;
	memset(b, 0, sizeof(arr[0]));
	for (int i = 1; i <= N; i++) {
		int idx, prev = 0;
		switch (dir) {
		case 0: // 왼쪽
			idx = 0;
			for (int j = 1; j <= N; j++) {
				if (!a[i][j]) continue;
				if (a[i][j] == prev) b[i][idx] *= 2, prev = 0;
				else b[i][++idx] = prev = a[i][j];
				big = max(big, b[i][idx]);
			}
			break;
		case 1: // 오른쪽
			idx = N + 1;
			for (int j = N; j >= 1; j--) {
				if (!a[i][j]) continue;
				if (a[i][j] == prev) b[i][idx] *= 2, prev = 0;
				else b[i][--idx] = prev = a[i][j];
				big = max(big, b[i][idx]);
			}
			break;
		case 2: // 위
			idx = 0;
			for (int j = 1; j <= N; j++) {
				if (!a[j][i]) continue;
				if (a[j][i] == prev) b[idx][i] *= 2, prev = 0;
				else b[++idx][i] = prev = a[j][i];
				big = max(big, b[idx][i]);
			}
			break;
		case 3: // 아래
			idx = N + 1;
			for (int j = N; j >= 1; j--) {
				if (!a[j][i]) continue;
				if (a[j][i] == prev) b[idx][i] *= 2, prev = 0;
				else b[--idx][i] = prev = a[j][i];
				big = max(big, b[idx][i]);
			}
			break;
		}
	}
	return big;
}

void dfs(int depth, int big) {
	if (big > ans) {
		ans = big;
		for (int d = 10, v = big; d >= 0; d--, v /= 2) need[d] = v;
	}
	if (depth == 10 || big <= need[depth]) return;
	for (int dir = 0; dir < 4; dir++) {
		int next = shift(arr[depth], arr[depth + 1], dir);
		if (memcmp(arr[depth], arr[depth + 1], sizeof(arr[0])) == 0) continue;
		dfs(depth + 1, next);
	}
}

int main() {
	int first = 0;
	scanf("%d", &N);
	for (int i = 1; i <= N; i++)
		for (int j = 1; j <= N; j++) {
			scanf("%d", &arr[0][i][j]);
			first = max(first, arr[0][i][j]);
		}
	dfs(0, first);
	printf("%d\n", ans);
	return 0;
}
