#include <cstdio>
#include <queue>
int cells[4] = {1, 1, 0, 1}, count, far = 2000000000;
int isDone() { return ++count > far; }
void take(std::queue<int> &from) { from.pop(); }
int main() {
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
  std::queue<int> waiting;
  if (pick >= 5) waiting = std::queue<int>(std::deque<int>(100000));
  if (pick == 5)
    while (!waiting.empty()) take(waiting); // drains a queue
  if (pick == 6)
    while (!waiting.empty()) turns += waiting.front(); // never pops
  if (pick == 7)
    while (getchar() != 'x') turns++; // reads past the end
  return 0;
}
