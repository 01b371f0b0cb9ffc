/* A solution of Gears that makes the mistake named by SLIP. The tests define SLIP and FOUR. */
#include <stdio.h>
#include <string.h>

#define IS(name) (strcmp(SLIP, name) == 0)

char gear[1000][9];
int count = 4, plan[1000];

void rotate(char *teeth, int way) {
  if (IS("directions-swapped")) way = -way;
  if (way == 1) {
    char last = teeth[7];
    if (IS("smearing-shift")) for (int i = 1; i < 8; i++) teeth[i] = teeth[i - 1];
    else memmove(teeth + 1, teeth, 7);
    teeth[0] = last;
  } else if (way == -1) {
    char first = teeth[0];
    memmove(teeth, teeth + 1, 7);
    teeth[7] = first;
  }
}

void spread(int from, int way, int side) {
  for (int at = from + side; at >= IS("first-gear-unreached") && at < count; at += side) {
    int left = side < 0 ? at : at - 1;
    way = -way;
    if (gear[left][IS("wrong-contact-tooth") ? 3 : 2] == gear[left + 1][6]) {
      if (IS("spread-does-not-stop")) continue;
      return;
    }
    if (IS("turned-while-spreading")) rotate(gear[at], way);
    else plan[at] = IS("same-way-on-the-left") && side < 0 ? -way : way;
    if (IS("one-hop") || (IS("two-hops") && at == from + 2 * side)) return;
  }
}

int main(void) {
  int turns, score = 0;
  if (!FOUR && scanf("%d", &count) != 1) return 1;
  for (int i = 0; i < count; i++) if (scanf("%8s", gear[i]) != 1) return 1;
  if (scanf("%d", &turns) != 1) return 1;
  for (int turn = 0; turn < turns; turn++) {
    int at, way;
    if (scanf("%d %d", &at, &way) != 2) return 1;
    if (IS("at-most-999-turns") && turn == 999) break;
    at--;
    if (!IS("stale-plan")) memset(plan, 0, sizeof plan);
    if (IS("compared-after-turning")) rotate(gear[at], way);
    else plan[at] = way;
    spread(at, way, -1);
    spread(at, way, 1);
    if (IS("driver-turned-twice")) rotate(gear[at], way);
    for (int i = 0; i < count; i++) rotate(gear[i], plan[i]);
  }
  for (int i = 0; i < count; i++) {
    int points = IS("wrong-weights") ? i + 1 : FOUR != IS("other-points") ? 1 << i % 31 : 1;
    if (gear[i][0] == (IS("poles-swapped") ? '0' : '1')) score += points;
  }
  printf("%d\n", score);
  return 0;
}
