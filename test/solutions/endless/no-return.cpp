#include <cstdio>
int gears[4], spins[4];

int tooth(int gear, int at) { return gears[gear] >> (7 - at) & 1; }

int turned(int teeth, int spin) {
  if (spin == 0) return teeth;
  if (spin > 0) return teeth >> 1 | (teeth & 1) << 7;
  if (spin < 0) return (teeth << 1 & 255) | teeth >> 7;
}

int turnAll(int count) {
  for (int gear, spin; count > 0; count--) {
    if (scanf("%d %d", &gear, &spin) < 2) continue;
    spins[--gear] = spin;
    for (int i = gear; i < 3; i++) spins[i + 1] = tooth(i, 2) != tooth(i + 1, 6) ? -spins[i] : 0;
    for (int i = gear; i > 0; i--) spins[i - 1] = tooth(i, 6) != tooth(i - 1, 2) ? -spins[i] : 0;
    for (int i = 0; i < 4; i++) gears[i] = turned(gears[i], spins[i]);
  }
}

int main() {
  int count, score = 0;
  for (int i = 0, bit; i < 32 && scanf("%1d", &bit); i++) gears[i / 8] = 2 * gears[i / 8] + bit;
  scanf("%d", &count);
  turnAll(count);
  for (int i = 0; i < 4; i++) score += tooth(i, 0) << i;
  printf("%d\n", score);
}
