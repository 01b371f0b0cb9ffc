#include <stdio.h>
int cells[4] = {1, 1, 0, 1}, count, far = 2000000000;
int isDone(void) { return ++count > far; }
int main(void) {
  int pick, at = 0, turns = 0;
  scanf("%d", &pick);
  if (pick == 0)
    while (at < 4) { // skips its step
      turns++;
      if (cells[at] == 0) continue;
      at++; // the step
    }
  if (pick == 1)
    do at += cells[at] ? 1 : -1; // swings
    while (at < 4);
  if (pick == 2)
    for (int i = 3; i >= 0; i++) turns++; // walks off
  if (pick == 3)
    for (;;) { // counts to a break
      if (++turns == far) break;
    }
  if (pick == 4)
    while (at == 0) { // counts in a call
      if (isDone()) at = 1;
    }
  if (pick == 5)
    while (scanf("%d", &at)) turns++; // reads past the end
  return 0;
}
