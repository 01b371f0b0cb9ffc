#include <array>
#include <cstdio>
#include <deque>
#include <list>
#include <queue>
#include <set>
#include <string>
#include <vector>
#define int long long
#define MAX 3
using namespace std;
typedef vector<vector<int>> Rows;

class Gear {
  deque<char> teeth{1, 0};
  int turns = 0;

 public:
  Gear() {}
  int size() const { return turns; }
  void turn();
  static int count();
};
struct Node {
  short cell[2][2]{};
  int size, turn;
  Node *parent;
  pair<Rows, int> last;
};
namespace game {
unsigned char grid[2][MAX] = {{1, 2, 3}, {4, 5, 6}};
}
string words[3] = {"0110", "NS", "hello"};
Gear gears[2];
set<int> seen{1};
queue<Rows> waiting;
vector<bool> flags{true, false};
int layers[20][1][5];

void Gear::turn() {
  for (int i = 0; i < 1; i++) swap(teeth[0], teeth[1]);
}
int Gear::count() {
  for (int i = 0;; i++) return 2;
}
Rows doubled(Rows rows) {
  for (auto &row : rows) for (int &x : row) x *= 2;
  return rows;
}
Rows twice(const Rows &rows) { return doubled(doubled(rows)); }
int sum(int fixed[][2], int (*pointed)[2], int **heap, int *bare, const Node *node) {
  int all = 0;
  for (int i = 0; i < 2; i++) all += fixed[i][0] + pointed[0][i] + heap[i][0] + *bare + node->cell[i][i];
  return all;
}

signed main() {
  int n = Gear::count(), local[2][2] = {{1, 2}, {3, 4}};
  int sized[n][n];
  sized[0][0] = sized[0][1] = sized[1][0] = sized[1][1] = 7;
  int **heap = new int *[n], **unset;
  for (int i = 0; i < n; i++) heap[i] = new int[n]{i, 9};
  array<array<int, 2>, 1> standard{{{5, 6}}};
  list<int> chain(n, 8);
  vector<int> zeros(n);
  Node node{};
  node.last.first = twice({{1}, {2, 3}});
  pair<int, bool> merged[1][2] = {{{2, true}, {4, false}}};
  gears[1].turn();
  printf("%lld", sum(local, local + 1, heap, &local[0][1], &node));
}
