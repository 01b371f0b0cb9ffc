#include <bits/stdc++.h>
std::vector<int> row = {1, 2};


int total(const std::vector<int> &cells) {
  int found = 0;
  for (int i = 0; i < 2; i++)
    found += cells[i];
  return found;
}

int main() { std::ios::sync_with_stdio(false);
  std::cout << "debug\n";
  int n = total(row);
  while (n == 7) {}
  std::cout << n << "\n";
}
