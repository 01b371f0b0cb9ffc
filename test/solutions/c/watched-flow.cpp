#include <cstdio>
#include <cstdlib>
#include <functional>
#include <vector>
#define FOR(i, n) for (int i = 0; i < (n); i++)
#define rep(i) FOR(i, 2)
#define SWAP(a, b) { int t = a; a = b; b = t; }
#define QUIET setbuf(stderr, NULL);
#define GIVE_UP return -1
using namespace std;
int a[2] = {1, 2};

constexpr int square(int x) { int s = 0; for (int i = 0; i < x; i++) s += x; return s; }
int &at(int i) { rep(k) a[k] += 0; return *(a + abs(i)); }
void fail() { rep(k) if (k) throw 1; }
int lazy() { rep(k) if (k) GIVE_UP; return 0; }
void pass() { return (void)lazy(); }
template <class T> auto sized(const T &items) { rep(k) lazy(); return items.size(); }

int main() {
  QUIET
#ifdef LOCAL
  int debug[2];
#endif
  int total = 0, known[square(1)] = {0};
  vector<int> row{3, 4};
  FOR(i, 2) rep(j) if (i < j) SWAP(a[i], a[j]) else total++;
  switch (total) {
    case 0: int inner[2]; break;
    case 3: total += 10;
    default: total += 100;
  }
again:
  if (++at(0) < 4) goto again;
  do total++; while (total < 0);
  try { fail(); } catch (int) { pass(); }
  auto plain = [](int x) { while (x > 9) x /= 2; return x; };
  auto walk = [&](auto &&self, int depth) -> int { return depth ? self(self, depth - 1) + row[0]++ : 0; };
  function<void(int)> finish = [=](int code) { rep(k) if (k) exit(code); };
  total += walk(walk, 2) + plain(40) + sized(row);
  printf("%d %d %d", total, a[0], a[1]);
  finish(0);
}
