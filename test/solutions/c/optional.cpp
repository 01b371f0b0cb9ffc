#include <cstdio>
#include <fstream>
#include <iostream>
int main() {
#ifndef ONLINE_JUDGE
  freopen("local.txt", "r", stdin);
#endif
  if (fopen("input.txt", "r")) {
    freopen("input.txt", "r", stdin);
  }
  FILE *file = fopen("input.txt", "r");
  if (file == NULL) file = stdin;
  std::ifstream stream("input.txt");
  std::istream &in = stream.is_open() ? stream : std::cin;
  int a, b, c;
  in >> a;
  fscanf(file, "%d", &b);
  fscanf(fopen("./dev/stdin", "r"), "%d", &c);
  printf("%d", a + b + c);
}
