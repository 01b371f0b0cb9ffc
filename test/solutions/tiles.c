/* A solution of 2048 that makes the mistake named by SLIP. The tests define SLIP and LIMIT. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define IS(name) (strcmp(SLIP, name) == 0)

typedef struct {
  int cell[400];
  char merged[400];
} Board;

int n, best, record[12];

int place(int way, int line, int k) {
  int along = way & 1 ? n - 1 - k : k;
  return way & 2 ? line * n + along : along * n + line;
}

int largest(const Board *b) {
  int top = 0;
  for (int i = 0; i < n * n; i++) if (b->cell[i] > top) top = b->cell[i];
  return top;
}

int push(Board *b, int way) {
  int changed = 0;
  if (!IS("merged-flags-kept")) memset(b->merged, 0, n * n);
  for (int line = 0; line < n - IS("last-line-skipped"); line++) {
    int tiles[20], touches[20], count = 0, out[20] = {0}, end = 0;
    for (int k = 0; k < n; k++) {
      if (!b->cell[place(way, line, k)]) continue;
      touches[count] = k > 0 && b->cell[place(way, line, k - 1)];
      tiles[count++] = b->cell[place(way, line, k)];
    }
    for (int i = 0; i < count; i++) {
      int joins = end > 0 && out[end - 1] == tiles[i] && !b->merged[place(way, line, end - 1)];
      int run = 0;
      while (i + run < count && tiles[i + run] == tiles[i]) run++;
      if (IS("no-merge-across-gap") && !touches[i]) joins = 0;
      if (IS("fixed-pairs") && i % 2 == 0) joins = 0;
      if (IS("merge-from-far-end") && run % 2 == 0) joins = 0;
      if (IS("capped") && tiles[i] == 1024) joins = 0;
      if (!joins) {
        out[end++] = tiles[i];
        continue;
      }
      out[end - 1] *= 2;
      b->merged[place(way, line, end - 1)] = !IS("chain-merge");
      if (IS("starting-tiles-ignored") && out[end - 1] > best) best = out[end - 1];
    }
    for (int k = 0; k < n; k++) {
      changed |= b->cell[place(way, line, k)] != out[k];
      b->cell[place(way, line, k)] = out[k];
    }
  }
  return changed;
}

void search(Board *b, int depth, int last) {
  int limit = LIMIT + IS("one-move-too-many") - IS("one-move-too-few");
  int top = largest(b), choice = 0, chosenTop = 0;
  int scores = IS("scored-only-at-full-depth") || IS("full-depth-but-one-cell") ? depth == limit : !IS("starting-tiles-ignored");
  if (scores && top > best) best = top;
  if (depth == limit) return;
  if (!IS("chain-merge") && !IS("full-collapse") && !IS("board-not-restored") && top << (limit - depth) <= best) return;
  if (IS("per-depth-record") && top < record[depth]) return;
  record[depth] = top;
  for (int way = 0; IS("greedy") && way < 4; way++) {
    Board next = *b;
    push(&next, way);
    if (largest(&next) > chosenTop) chosenTop = largest(&next), choice = way;
  }
  for (int way = 0; way < 4 - IS("three-directions"); way++) {
    if (IS("never-repeats-direction") && way == last) continue;
    if (IS("axes-must-alternate") && last >= 0 && way / 2 == last / 2) continue;
    if (IS("never-reverses") && (way ^ 1) == last) continue;
    if (IS("greedy") && way != choice) continue;
    Board copy = *b, *next = IS("board-not-restored") ? b : &copy;
    int changed = push(next, way);
    while (IS("full-collapse") && push(next, way)) {}
    if (IS("cut-when-no-growth") && largest(next) == top) continue;
    if (changed || IS("board-not-restored")) search(next, depth + 1, way);
  }
}

Board board, backup;

void searchWithOneBackup(int depth) {
  if (largest(&board) > best) best = largest(&board);
  if (depth == LIMIT) return;
  backup = board;
  for (int way = 0; way < 4; way++) {
    if (push(&board, way) || IS("one-backup")) searchWithOneBackup(depth + 1);
    board = backup;
  }
}

int main(void) {
  if (scanf("%d", &n) != 1) return 1;
  for (int i = 0; i < n * n; i++) if (scanf("%d", &board.cell[i]) != 1) return 1;
  if (IS("debug-print")) printf("n = %d\n", n);
  if (IS("full-depth-but-one-cell") && n == 1) best = board.cell[0];
  else if (IS("one-backup") || IS("one-backup-and-skips")) searchWithOneBackup(0);
  else search(&board, 0, -1);
  printf("%d\n", best);
  return 0;
}
