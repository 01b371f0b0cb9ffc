#include <bits/stdc++.h>
using namespace std;
int main() {
  ifstream in("res/input.txt");
  long long n;
  in >> n;
  register int twelve = 12;
  vector<int> narrowed{n, twelve};
  int grid[n][n + 1] = {{0,},}, one = 1, row[n] = {};
  complex<double> z(3, 4);
  cout << __gcd(narrowed[0], narrowed[1]) << ' ' << std::__lg(n) << ' ' << abs(z) * one + grid[n - 1][n] + row[1];
}
