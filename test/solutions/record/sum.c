#include <stdio.h>
int row[2] = {1, 2};


int total(int cells[2]) {
  int found = 0;
  for (int i = 0; i < 2; i++)
    found += cells[i];
  return found;
}

int main() {
  puts("debug");
  int n = total(row);
  while (n == 7);
  printf("%d\n", n);
}
