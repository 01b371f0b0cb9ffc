#include <iostream>
#include <vector>
#include <queue>
#include <algorithm>
#define rep(i, n) for (int i = 0; i < (n); ++i)
#define all(v) (v).begin(), (v).end()
using namespace std;
typedef vector<vector<int>> vvi;

struct Node {
    vvi b;
    int cnt;
};
int n;

vvi moved(const vvi& src, int dir) {
    vvi dst(n, vector<int>(n, 0));
    rep(line, n) {
        // 벽에서 k번째 칸의 좌표
        auto pos = [&](int k) {
            if (dir & 1) k = n - 1 - k;
            return dir < 2 ? make_pair(line, k) : make_pair(k, line);
        };
        vector<int> v;
        bool can = false;
        rep(k, n) {
            int x = src[pos(k).first][pos(k).second];
            if (!x) continue;
            if (can && v.back() == x) {
                v.back() <<= 1;
                can = false;
            } else {
                v.push_back(x);
                can = true;
            }
        }
        rep(k, (int)v.size()) dst[pos(k).first][pos(k).second] = v[k];
    }
    return dst;
}

int main() {
    ios::sync_with_stdio(false); cin.tie(nullptr);
    cin >> n;
    vvi start(n, vector<int>(n));
    for (auto& row : start)
        for (auto& x : row) cin >> x;

    int best = 0;
    queue<Node> q;
    q.push({start, 0});
    while (!q.empty()) {
        Node cur = q.front(); q.pop();
        for (auto& row : cur.b) best = max(best, *max_element(all(row)));
        if (cur.cnt == 5) continue;
        rep(dir, 4) {
            vvi nxt = moved(cur.b, dir);
            if (nxt == cur.b) continue;
            q.push({nxt, cur.cnt + 1});
        }
    }
    cout << best << '\n';
}
