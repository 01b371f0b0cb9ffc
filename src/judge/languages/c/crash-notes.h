/* What crash-lines.ts puts into a program. It has only reserved names, and includes nothing. */

#ifdef __cplusplus
extern "C" {
#endif
int __judge_enter(int line);
void __judge_leave(int *);
/* Gives 0. */
int __judge_at(int line);
void __judge_at_end(int line);
#ifdef __cplusplus
}
#endif

#define __judge_frame(line) int __judge_call __attribute__((cleanup(__judge_leave))) = __judge_enter(line)
