/* What the calls that adapt.ts renames come to. It includes no header and has only reserved names,
   so that nothing here can clash with the program's own. */
#pragma once
#pragma GCC system_header

#ifdef __GNUC__
#define __judge_quoted(text) #text
#define __judge_symbol(prefix, name) __asm__(__judge_quoted(prefix) name)
void *__judge_open_log(const char *, const char *) __judge_symbol(__USER_LABEL_PREFIX__, "fopen");
int __judge_write_log(void *, const char *, ...) __judge_symbol(__USER_LABEL_PREFIX__, "fprintf");
int __judge_format(char *, const char *, ...) __judge_symbol(__USER_LABEL_PREFIX__, "sprintf");
int __judge_get(void *) __judge_symbol(__USER_LABEL_PREFIX__, "fgetc");
int __judge_put(int, void *) __judge_symbol(__USER_LABEL_PREFIX__, "fputc");
int __judge_close_log(void *) __judge_symbol(__USER_LABEL_PREFIX__, "fclose");
#define __judge_is(a, b) (__builtin_strcmp(a, b) == 0)

/* A note names a line of the solution, so one in a header beside it is left out. */
static __inline__ int __judge_note(const char *habit, const char *text, const char *file, int line) {
  static char noted[1 << 14];
  char *kinds = &noted[line % sizeof noted];
  int kind = habit[1] == 'e' ? 1 : *habit == 'w' ? 2 : 4;
  void *log;
  if ((*kinds & kind) || !__judge_is(file, __judge_source)) return 0;
  *kinds |= kind;
  log = __judge_open_log(__judge_habits, "ab");
  if (!log) return 0;
  __judge_write_log(log, "%s %d%s%s\n", habit, line, *text ? " " : "", text);
  __judge_close_log(log);
  return 0;
}

/* The stand-in for a file that the program writes. It holds until the call after the next. */
static __inline__ const char *__judge_stand_in(const char *path) {
  static char names[2][64];
  static int turn;
  char tail[25], *name = names[turn ^= 1];
  unsigned hash = 0, length = 0;
  while (path[0] == '.' && (path[1] == '/' || path[1] == '\\')) path += 2;
  for (; *path; path++) {
    char letter = *path == '\\' ? '/' : *path;
    hash = 31 * hash + (unsigned char)letter;
    if (letter == '/') length = 0;
    else if (length + 1 < sizeof tail) tail[length++] = (letter | 32) >= 'a' && (letter | 32) <= 'z' ? letter : '_';
  }
  tail[length] = 0;
  __judge_format(name, __judge_written "/%x-%s", hash, tail);
  return name;
}

static __inline__ int __judge_was_written(const char *path) {
  void *file = __judge_open_log(__judge_stand_in(path), "rb");
  int has_text = file && __judge_get(file) >= 0;
  if (file) __judge_close_log(file);
  return has_text;
}

/* An empty stand-in counts as gone. */
static __inline__ int __judge_discard(const char *path) {
  void *file = __judge_open_log(__judge_stand_in(path), "wb");
  if (file) __judge_close_log(file);
  return 0;
}

/* These take the library's symbols, so no macro, pointer or overload leads past them. */
#define __judge_replacing(name, parameters) \
  int __judge_own_##name parameters __judge_symbol(__USER_LABEL_PREFIX__, #name); \
  int __judge_own_##name parameters
#ifdef __judge_replaces_system
__judge_replacing(system, (const char *command)) { return 0; }
#endif
#ifdef __judge_replaces_remove
__judge_replacing(remove, (const char *path)) { return __judge_discard(path); }
#endif
#ifdef __judge_replaces_unlink
__judge_replacing(unlink, (const char *path)) { return __judge_discard(path); }
#endif
#ifdef __judge_replaces_rename
__judge_replacing(rename, (const char *from, const char *to)) {
  void *source = __judge_open_log(__judge_stand_in(from), "rb");
  void *target = source ? __judge_open_log(__judge_stand_in(to), "wb") : 0;
  int byte;
  while (target && (byte = __judge_get(source)) >= 0) __judge_put(byte, target);
  if (target) __judge_close_log(target);
  if (source) __judge_close_log(source);
  return __judge_discard(from);
}
#endif

static __inline__ const char *__judge_path(const char *path, const char *mode, const char *file, int line) {
  int writes;
  if (!path || __judge_is(path, "/dev/null") || __judge_is(path, "/dev/stderr")) return path;
  if (__judge_is(path, "/dev/stdin") || __judge_is(path, "dev/stdin") || __judge_is(path, "./dev/stdin"))
    return __judge_input;
  if (__judge_is(path, "/dev/stdout")) return __judge_stand_in(path);
  /* Only its name tells what a file that is opened both ways is for. */
  writes = *mode != 'r' || (__builtin_strchr(mode, '+') && __builtin_strstr(path, "out"));
  if (!writes && (!__builtin_strncmp(path, "/dev/", 5) || !__builtin_strncmp(path, "/proc/", 6))) return path;
  if (!writes && __judge_was_written(path)) return __judge_stand_in(path);
  if (!__judge_is_optional(line)) __judge_note(writes ? "writes-a-file" : "reads-a-file", "", file, line);
  return writes ? __judge_stand_in(path) : __judge_input;
}

/* A log of standard error must not end up among the answer. */
static __inline__ const char *__judge_unless(int is_log, const char *path) {
#ifdef _WIN32
  return is_log ? "NUL" : path;
#else
  return is_log ? "/dev/null" : path;
#endif
}

/* Calls `scan` without the size that follows the buffer of each %s, %c and %[. */
typedef int (*__judge_scanner)(const void *, const char *, ...);
static __inline__ int __judge_scan(__judge_scanner scan, const void *from, const char *format, ...) {
  void *to[64] = {0};
  int count = 0;
  const char *at = format;
  __builtin_va_list rest;
  __builtin_va_start(rest, format);
  while (count < 64 && (at = __builtin_strchr(at, '%'))) {
    int is_stored = at[1] != '*' && at[1] != '%';
    at += 1 + __builtin_strspn(at + 1, "*0123456789hlLjztI");
    if (!*at) break;
    if (is_stored) to[count++] = __builtin_va_arg(rest, void *);
    if (is_stored && __builtin_strchr("sc[", *at)) (void)__builtin_va_arg(rest, unsigned);
    at++;
  }
  __builtin_va_end(rest);
#define __judge_4(i) to[i], to[i + 1], to[i + 2], to[i + 3]
#define __judge_16(i) __judge_4(i), __judge_4(i + 4), __judge_4(i + 8), __judge_4(i + 12)
  return scan(from, format, __judge_16(0), __judge_16(16), __judge_16(32), __judge_16(48));
}

static __inline__ char *__judge_chomp(char *text) {
  if (text) text[__builtin_strcspn(text, "\n")] = 0;
  return text;
}

/* Each macro below starts with a function of its own name, so that an error before it reads as usual. */
#define __judge_passing(Type, name) static __inline__ Type __judge_##name(int noted, Type result) { return result; }
__judge_passing(int, fopen_s)
__judge_passing(int, freopen_s)
__judge_passing(int, scanf_s)
__judge_passing(int, fscanf_s)
__judge_passing(int, sscanf_s)
__judge_passing(int, printf_s)
__judge_passing(int, fprintf_s)
__judge_passing(int, strcpy_s)
__judge_passing(int, strcat_s)
__judge_passing(int, system)
__judge_passing(int, command)
__judge_passing(char *, gets_s)

#define __judge_file(path, mode) __judge_path(path, mode, __FILE__, __LINE__)
#define __judge_windows(text) __judge_note("not-portable", text, __FILE__, __LINE__)
#define __judge_first(a, ...) a
#define __judge_second(a, b, ...) b
/* These take a size after the buffer, which C++ may leave out. */
#define __judge_after_size(...) __judge_second(__VA_ARGS__, __VA_ARGS__, )
#define __judge_size(buffer, ...) __judge_second(buffer, ##__VA_ARGS__, sizeof(buffer), )

#define __judge_fopen(path, mode) fopen(__judge_file(path, mode), mode)
#define __judge_freopen(path, mode, stream) \
  freopen(__judge_unless((stream) == stderr, __judge_file(path, mode)), mode, stream)
#define __judge_open(path, ...) open(__judge_file(path, (__judge_first(__VA_ARGS__, )) & 3 ? "w" : "r"), __VA_ARGS__)
#define __judge_fopen_s(to, ...) __judge_fopen_s(__judge_windows("fopen_s"), !(*(to) = __judge_fopen(__VA_ARGS__)))
#define __judge_freopen_s(to, ...) __judge_freopen_s(__judge_windows("freopen_s"), !(*(to) = __judge_freopen(__VA_ARGS__)))
#define __judge_scanf_s(...) __judge_scanf_s(__judge_windows("scanf_s"), __judge_scan((__judge_scanner)fscanf, stdin, __VA_ARGS__))
#define __judge_fscanf_s(...) __judge_fscanf_s(__judge_windows("fscanf_s"), __judge_scan((__judge_scanner)fscanf, __VA_ARGS__))
#define __judge_sscanf_s(...) __judge_sscanf_s(__judge_windows("sscanf_s"), __judge_scan((__judge_scanner)sscanf, __VA_ARGS__))
#define __judge_printf_s(...) __judge_printf_s(__judge_windows("printf_s"), printf(__VA_ARGS__))
#define __judge_fprintf_s(...) __judge_fprintf_s(__judge_windows("fprintf_s"), fprintf(__VA_ARGS__))
#define __judge_gets_s(...) \
  __judge_gets_s(__judge_windows("gets_s"), __judge_chomp(fgets(__judge_first(__VA_ARGS__, ), __judge_size(__VA_ARGS__), stdin)))
#define __judge_strcpy_s(to, ...) __judge_strcpy_s(__judge_windows("strcpy_s"), !__builtin_strcpy(to, __judge_after_size(__VA_ARGS__)))
#define __judge_strcat_s(to, ...) __judge_strcat_s(__judge_windows("strcat_s"), !__builtin_strcat(to, __judge_after_size(__VA_ARGS__)))
#define __judge_system(command) __judge_system(__judge_windows("system(\"" command "\")"), 0)
#define __judge_command(...) __judge_command(__judge_note("runs-a-command", "", __FILE__, __LINE__), ((void)(__VA_ARGS__), 0))

#else
/* A compiler from the user's settings that lacks GCC's built-ins gets the program as it was written. */
#ifdef __judge_is_changed
#error "A changed copy cannot be kept from the user's files."
#endif
#define __judge_as_written
#define __judge_fopen fopen
#define __judge_freopen freopen
#define __judge_open open
#define __judge_fopen_s fopen_s
#define __judge_freopen_s freopen_s
#define __judge_scanf_s scanf_s
#define __judge_fscanf_s fscanf_s
#define __judge_sscanf_s sscanf_s
#define __judge_printf_s printf_s
#define __judge_fprintf_s fprintf_s
#define __judge_gets_s gets_s
#define __judge_strcpy_s strcpy_s
#define __judge_strcat_s strcat_s
#define __judge_system(command) 0
#define __judge_command(command) 0
#endif

#ifdef __cplusplus
#if defined __judge_as_written || __cplusplus < 201103L
#define __judge_stream(Base, usual) Base
#else
#define __judge_stream(Base, usual) __judge_redirected<Base, __judge_##usual>
enum { __judge_ifstream, __judge_ofstream, __judge_fstream };

template <class Base, int kind> class __judge_redirected : public Base {
  typedef typename Base::openmode __judge_mode;

  static __judge_mode __judge_usual() {
    return kind == __judge_ifstream ? Base::in : kind == __judge_ofstream ? Base::out : Base::in | Base::out;
  }
  static const char *__judge_text(const char *path) { return path; }
  static const char *__judge_text(const wchar_t *) { return ""; }
  template <class Path> static const char *__judge_text(const Path &path, typename Path::value_type * = 0) {
    return __judge_text(path.c_str());
  }

public:
  __judge_redirected() {}
  __judge_redirected(__judge_redirected &&other) : Base(static_cast<Base &&>(other)) {}
  __judge_redirected &operator=(__judge_redirected &&other) {
    Base::operator=(static_cast<Base &&>(other));
    return *this;
  }

  template <class Path, class = decltype(__judge_text(*(const Path *)0))>
  explicit __judge_redirected(const Path &path, __judge_mode mode = __judge_usual(),
                              const char *file = __builtin_FILE(), int line = __builtin_LINE()) {
    open(path, mode, file, line);
  }

  template <class Path>
  void open(const Path &path, __judge_mode mode = __judge_usual(), const char *file = __builtin_FILE(),
            int line = __builtin_LINE()) {
    bool reads = kind != __judge_ofstream && (kind == __judge_ifstream || mode & Base::in);
    const char *letters = !reads || mode & (Base::trunc | Base::app) ? "w" : mode & Base::out ? "r+" : "r";
    Base::open(__judge_path(__judge_text(path), letters, file, line), mode);
  }
};
#endif

/* GCC's library has these, and libc++ lacks them or refuses signed numbers. */
#if __cplusplus >= 201402L
template <class Number> constexpr Number __judge___gcd(Number a, Number b) {
  return b == 0 ? a : __judge___gcd<Number>(b, a % b);
}
template <class Number> constexpr Number __judge___lg(Number n) { return 63 - __builtin_clzll(n); }
#endif
#endif
