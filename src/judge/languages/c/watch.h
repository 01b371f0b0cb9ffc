/* Writes the trace that locating/trace.ts describes. It comes before the program's first line,
   includes no header, and its macros expand only to names that no program defines. */
#pragma GCC system_header

typedef __SIZE_TYPE__ __watch_size;
typedef long long __watch_integer;

#define __watch_quoted(text) #text
#define __watch_symbol(prefix, name) __asm__(__watch_quoted(prefix) name)
void *__watch_fopen(const char *, const char *) __watch_symbol(__USER_LABEL_PREFIX__, "fopen");
char *__watch_fgets(char *, int, void *) __watch_symbol(__USER_LABEL_PREFIX__, "fgets");
__watch_size __watch_fwrite(const void *, __watch_size, __watch_size, void *) __watch_symbol(__USER_LABEL_PREFIX__, "fwrite");
int __watch_fclose(void *) __watch_symbol(__USER_LABEL_PREFIX__, "fclose");
long __watch_strtol(const char *, char **, int) __watch_symbol(__USER_LABEL_PREFIX__, "strtol");
int __watch_atexit(void (*)(void)) __watch_symbol(__USER_LABEL_PREFIX__, "atexit");

/* The copy ends with its definition. */
static void __watch_globals(void);

/* Writing */

/* Open from the start of `main` until the budget is spent or the program ends. */
static void *__watch_log;
static long __watch_side, __watch_budget, __watch_depth;
static char __watch_event[1 << 18];
static __watch_size __watch_length;
static char __watch_seen[__watch_last_line + 1];

static __inline__ void __watch_put(char letter) {
  if (__watch_length < sizeof __watch_event - 1) __watch_event[__watch_length++] = letter;
}

static void __watch_text(const char *text) {
  while (*text) __watch_put(*text++);
}

static void __watch_digits(__watch_integer number) {
  char digits[20];
  int count = 0;
  unsigned long long rest = number < 0 ? -(unsigned long long)number : number;
  if (number < 0) __watch_put('-');
  do digits[count++] = '0' + rest % 10;
  while (rest /= 10);
  while (count) __watch_put(digits[--count]);
}

static void __watch_send(void) {
  __watch_event[__watch_length++] = '\n';
  if (__watch_log) __watch_budget -= __watch_fwrite(__watch_event, 1, __watch_length, __watch_log);
  __watch_length = 0;
}

static void __watch_close(void) {
  if (__watch_log) __watch_fclose(__watch_log);
  __watch_log = 0;
}

/* Memory that is known to be there. A pointer is followed only into it. */

typedef struct {
  __watch_size from, bytes, stride;
} __watch_range;
enum { __watch_most_owned = 256, __watch_most_blocks = 1 << 20, __watch_most_probes = 64 };
/* Variables, the latest first, so that one whose place on the stack was taken over is passed by. */
static __watch_range __watch_owned[__watch_most_owned];
static struct {
  __watch_size from, bytes;
} __watch_blocks[__watch_most_blocks];

static void __watch_claim(__watch_size from, __watch_size bytes, __watch_size stride) {
  __watch_range range = {from, bytes, stride};
  int at = 0;
  while (at < __watch_most_owned - 1 && __watch_owned[at].from && __watch_owned[at].from != from) at++;
  for (; at > 0; at--) __watch_owned[at] = __watch_owned[at - 1];
  __watch_owned[0] = range;
}

/* Where a block of the heap is noted, or would be. -1 if there is no room. */
static long __watch_slot(__watch_size from) {
  int probe;
  for (probe = 0; probe < __watch_most_probes; probe++) {
    long slot = (from / 16 + probe) % __watch_most_blocks;
    if (!__watch_blocks[slot].bytes || __watch_blocks[slot].from == from) return slot;
  }
  return -1;
}

static void *__watch_allocated(void *block, __watch_size bytes) {
  long slot = block && __watch_log ? __watch_slot((__watch_size)block) : -1;
  if (slot >= 0) __watch_blocks[slot].from = (__watch_size)block, __watch_blocks[slot].bytes = bytes;
  return block;
}

static __inline__ void *__watch_malloc(__watch_size bytes) { return __watch_allocated(__builtin_malloc(bytes), bytes); }
static __inline__ void *__watch_calloc(__watch_size count, __watch_size bytes) {
  return __watch_allocated(__builtin_calloc(count, bytes), count * bytes);
}
static __inline__ void __watch_free(const void *block) { __builtin_free(__watch_allocated((void *)block, 0)); }
static __inline__ void *__watch_realloc(void *block, __watch_size bytes) {
  return __watch_allocated(__builtin_realloc(__watch_allocated(block, 0), bytes), bytes);
}

/* How many items lie at `from`. With `is_whole`, only if they are all of an array or a block. */
static __watch_size __watch_reach(__watch_size from, __watch_size stride, int is_whole) {
  long slot = __watch_slot(from);
  const __watch_range *range;
  if (!stride) return 0;
  if (slot >= 0 && __watch_blocks[slot].bytes) return __watch_blocks[slot].bytes / stride;
  for (range = __watch_owned; range < __watch_owned + __watch_most_owned && range->from; range++) {
    if (from - range->from >= range->bytes) continue;
    return is_whole && (from != range->from || stride != range->stride) ? 0 : (range->from + range->bytes - from) / stride;
  }
  return 0;
}

/* Variables */

enum { __watch_most_names = 1 << 12, __watch_most_layers = 12 };
static __watch_size __watch_value_start;
static int __watch_levels;

static void __watch_begin(const char *name, int levels) {
  __watch_text("= ");
  __watch_text(name);
  __watch_put(' ');
  __watch_value_start = __watch_length;
  __watch_levels = levels;
}

static unsigned long long __watch_hash(__watch_size from, __watch_size to) {
  unsigned long long hash = 14695981039346656037ULL;
  while (from < to) hash = (hash ^ (unsigned char)__watch_event[from++]) * 1099511628211ULL;
  return hash;
}

static void __watch_end(void) {
  static unsigned long long names[__watch_most_names], values[__watch_most_names];
  unsigned long long name = __watch_hash(0, __watch_value_start), value = __watch_hash(0, __watch_length);
  int slot = name % __watch_most_names;
  if (__watch_event[__watch_value_start] == 'n') {
    __watch_length = 0;
    return;
  }
  if (names[slot] == name && values[slot] == value) __watch_length = __watch_value_start - 1;
  names[slot] = name;
  values[slot] = value;
  __watch_send();
}

static void __watch_item(void) {
  if (__watch_length > __watch_value_start && __watch_event[__watch_length - 1] != '[') __watch_put(',');
}

static void __watch_number(__watch_integer number) {
  __watch_item();
  __watch_digits(number);
}

static void __watch_null(void) {
  __watch_item();
  __watch_text("null");
}

/* Opens a level, counted from the outermost, and gives how many of its items are to be written. */
static __watch_size __watch_open(int level, __watch_size count) {
  __watch_size most = __watch_side;
  if (__watch_levels == 1) most *= most;
  if (__watch_levels == 3 && level == 0) most = __watch_most_layers;
  __watch_item();
  __watch_put('[');
  return count < most ? count : most;
}

#define __watch_if(condition, ...) if (condition) { __VA_ARGS__ }
#define __watch_show(name, levels, ...) __watch_begin(name, levels); __VA_ARGS__ __watch_end();
#define __watch_cell(x) __watch_number(x);
#define __watch_each(level, count, ...) { \
    __watch_size __watch_##level = 0, __watch_count = count; \
    if (!__watch_count) __watch_null(); \
    else { \
      for (__watch_count = __watch_open(level, __watch_count); __watch_##level < __watch_count; __watch_##level++) { __VA_ARGS__ } \
      __watch_put(']'); \
    } \
  }
#define __watch_extent(x) (sizeof(x[0]) ? sizeof(x) / sizeof(x[0]) : 0)
#define __watch_behind(x, is_whole) __watch_reach((__watch_size)x, sizeof(x[0]), is_whole)
#define __watch_own(x) __watch_claim((__watch_size)&x, sizeof(x), 0);
#define __watch_own_array(x) __watch_claim((__watch_size)x, sizeof(x), sizeof(x[0]));

/* Points */

/* The budget is checked here, so that no point is written in part. */
static int __watch_point(char mark, int line, const char *name) {
  int ran;
  if (__watch_budget <= 0) {
    __watch_put('!');
    __watch_send();
    __watch_close();
  }
  if (!__watch_log) return 0;
  for (ran = 1; ran <= __watch_last_line; ran++) {
    if (!__watch_seen[ran]) continue;
    __watch_seen[ran] = 0;
    __watch_text(__watch_length ? " " : "+ ");
    __watch_digits(ran);
  }
  if (__watch_length) __watch_send();
  __watch_depth += (mark == '>') - (mark == '<');
  __watch_put(mark);
  __watch_put(' ');
  __watch_digits(line);
  if (name) __watch_put(' '), __watch_text(name);
  __watch_send();
  __watch_globals();
  return 1;
}

/* After `exit`, some functions are yet to be left. */
static void __watch_finish(void) {
  while (__watch_depth > 0 && __watch_point('<', __watch_last_line, 0)) continue;
  __watch_point('@', __watch_last_line, 0);
  __watch_close();
}

static void __watch_start(void) {
  char settings[64], *rest;
  void *file = __watch_side ? 0 : __watch_fopen(__watch_settings, "rb");
  if (!file) return;
  if (__watch_fgets(settings, sizeof settings, file)) {
    __watch_side = __watch_strtol(settings, &rest, 10);
    __watch_budget = __watch_strtol(rest, 0, 10);
    __watch_log = __watch_fopen(__watch_trace, "wb");
    __watch_atexit(__watch_finish);
  }
  __watch_fclose(file);
}

/* A frame holds the line at which its function is left, and 0 once that is written. So an exception,
   or a `return` inside a macro, still gets its point. */
static __inline__ void __watch_unwind(__watch_integer *frame) {
  if (*frame && __watch_log) __watch_point('<', *frame, 0);
}

#define __watch_ran(line) __watch_seen[line] = 1;
#define __watch_note(...) if (__watch_log) { __VA_ARGS__ }
#define __watch_at(mark, line, name, ...) if (__watch_log && __watch_point(mark, line, name)) { __VA_ARGS__ }
#define __watch_enter(line, last, name, ...) \
  __watch_integer __watch_frame __attribute__((__cleanup__(__watch_unwind))) = last; \
  __watch_at('>', line, name, __VA_ARGS__)
#define __watch_step(line, ...) __watch_at('@', line, 0, __VA_ARGS__)
#define __watch_leave(line, ...) __watch_frame = 0; __watch_at('<', line, 0, __VA_ARGS__)
#define __watch_leave_later(line) __watch_frame = line;
#define __watch_define_globals(...) static void __watch_globals(void) { __VA_ARGS__ }
#ifdef __cplusplus
#define __watch_keep auto __watch_result =
#define __watch_keep_reference auto &&__watch_result =
#else
#define __watch_keep __auto_type __watch_result =
#endif
