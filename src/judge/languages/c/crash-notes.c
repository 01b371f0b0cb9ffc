/* Keeps the line that each call is on, and writes them to crash.txt when the program fails: the cause,
   then the lines from the deepest. It is compiled as C or as C++, whichever the program is. */

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

enum { KEPT = 1 << 12, REPORTED = 100 };

static FILE *report;
static __thread int lines[KEPT];
static __thread unsigned depth;
static __thread char *stack_start;
/* The closing brace of a function that has just ended without its value. */
static __thread int bare_end;

static void fail(const char *cause, int first_line) {
  unsigned call;
  fputs(cause, report);
  if (first_line) fprintf(report, " %d", first_line);
  for (call = depth; call > 0 && depth - call < REPORTED; call--) fprintf(report, " %d", lines[call % KEPT]);
  _Exit(1);
}

static void on_signal(int number) {
  if (number == SIGFPE) fail("FPE", 0);
  if (number == SIGABRT) fail("ABRT", 0);
  if (number == SIGSEGV) fail("SEGV", 0);
#ifdef SIGBUS
  if (number == SIGBUS) fail("SEGV", 0);
#endif
  /* A trap, of which the build has two kinds. */
  fail(bare_end ? "no-return" : "out-of-bounds", bare_end);
}

/* The file is opened now and has no buffer, since a crash may leave the heap in ruins. */
static void start(void) {
  report = fopen("crash.txt", "wb");
  if (!report) _Exit(1);
  setvbuf(report, NULL, _IONBF, 0);
  signal(SIGSEGV, on_signal);
  signal(SIGFPE, on_signal);
  signal(SIGABRT, on_signal);
  signal(SIGILL, on_signal);
#ifndef _WIN32
  signal(SIGBUS, on_signal);
  signal(SIGTRAP, on_signal);
#endif
}

int __judge_enter(int line) {
  char *here = (char *)__builtin_frame_address(0);
  if (!report) start();
  if (!stack_start) stack_start = here;
  /* No handler could run on a full stack, so this stops short of it. */
  if (stack_start - here > __judge_stack_bytes / 8 * 7) fail("stack-overflow", 0);
  lines[++depth % KEPT] = line;
  return 0;
}

void __judge_leave(int *frame) { depth--; }

int __judge_at(int line) {
  lines[depth % KEPT] = line;
  return bare_end = 0;
}

void __judge_at_end(int line) {
  __judge_at(line);
#ifdef __cplusplus
  bare_end = line;
#endif
}
