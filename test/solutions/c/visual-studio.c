#include <stdio.h>
int main(void) {
  char word[9], sign, rest[9], copy[20], line[20];
  int n, m;
  FILE *in;
  freopen_s(&in, "C:\\Users\\me\\input.txt", "r", stdin);
  scanf_s("%s %c %*s %[a-z]%% %d ", word, 9, &sign, 1, rest, (unsigned)sizeof rest, &n);
  gets_s(line, sizeof line);
  sscanf_s(line, "%d", &m);
  strcpy_s(copy, sizeof copy, word);
  strcat_s(copy, rest);
  printf_s("%s %c %d", copy, sign, n + m);
  system("pause");
  return 0;
}
