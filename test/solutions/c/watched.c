#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define ll long long
#define REP(i, n) for (int i = 0; i < n; i++)
typedef int Rows[2][2];
typedef struct { char teeth[3]; int top; } Gear;
struct node { Rows cell; struct node *next; FILE *log; };

Gear gears[2] = {{{1, 0, 1}}, {{0, 0, 1}}};
ll layers[20][1][5];
int a[12];

struct node doubled(struct node from) {
  REP(a, 2) REP(b, 2) from.cell[a][b] *= 2;
  return from;
}
struct node twice(struct node *from) { return doubled(doubled(*from)); }
int sum(Rows rows, int (*pointed)[2], int **heap, int *bare, Gear *all, int n, int sized[n][n]) {
  register int i, total = 0;
  for (i = 0; i < 2; i++) total += rows[i][0] + pointed[0][i] + heap[i][0] + *bare + all[i].teeth[0];
  return total + sized[0][0];
}
main() {
  int n = 2, **unset;
  struct node start = {{{1, 2}, {3, 4}}}, *nowhere;
  int sized[n][n], *rows[2] = {0};
  int **heap = malloc(n * sizeof *heap);
  memset(sized, 0, sizeof sized);
  REP(i, n) heap[i] = calloc(n, sizeof(int));
  start = twice(&start);
  printf("%d", sum(start.cell, sized + 1, heap, &sized[0][1], gears, n, sized));
  exit(0);
}
