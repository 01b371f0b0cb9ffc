/* In C++ the compiler finds the numbers in a variable, whatever its type. A path is a list of
   fields, which are taken wherever a structure is met:

     vector<Gear> gears     by the path [teeth]     = gears.teeth [[1,0,…],[0,0,…]]

   `__watch_fields` lists every field that the program declares. */
#pragma GCC system_header

namespace __watch {
template <class T> T &some();
template <int n> struct Int { enum { value = n }; };
template <bool> struct Only {};
template <> struct Only<true> { typedef int type; };
template <int n> struct Rank : Rank<n - 1> {};
template <> struct Rank<0> {};
template <class... Fields> struct Path {};

template <class T> struct Plain { typedef T type; };
template <class T> struct Plain<T &> : Plain<T> {};
template <class T> struct Plain<const T> { typedef T type; };

/* An array whose size may be known only at run time, which no template can take as it is. */
template <class T, int levels> struct Grid {
  const T *first;
  __watch_size count, rows, columns;
  Grid<T, levels - 1> operator[](__watch_size at) const { return {first + at * rows * columns, rows, columns, 1}; }
};
template <class T> struct Grid<T, 1> {
  const T *first;
  __watch_size count, rows, columns;
  const T &operator[](__watch_size at) const { return first[at]; }
};

enum Kind { OTHER, NUMBER, STRING, INDEXED, POINTER, SEQUENCE, STRUCTURE };
template <class T, int n> struct Is { typedef T Item; enum { kind = n }; };

template <class T> auto classify(Rank<5>, typename T::key_type * = 0) -> Is<void, OTHER>;
template <class T> auto classify(Rank<4>, decltype(some<T>().c_str()[0] + 0) * = 0) -> Is<void, STRING>;
template <class T> auto classify(Rank<3>, decltype(some<const T>().size(), some<const T>().begin()) * = 0)
    -> Is<typename T::value_type, SEQUENCE>;
template <class T> auto classify(Rank<2>, typename T::value_type * = 0) -> Is<void, OTHER>;
template <class T> auto classify(Rank<1>, typename Only<!__is_class(T) && !__is_union(T)>::type = 0,
                                 decltype(static_cast<__watch_integer>(some<T>())) * = 0) -> Is<void, NUMBER>;
template <class T> auto classify(Rank<0>) -> Is<void, __is_class(T) ? STRUCTURE : OTHER>;

template <class T, class = void> struct IsComplete : Int<0> {};
template <class T> struct IsComplete<T, decltype(void(sizeof(T)))> : Int<1> {};

template <class T> struct About : decltype(classify<T>(Rank<5>())) {};
template <class T, __watch_size n> struct About<T[n]> : Is<T, INDEXED> {};
template <class T> struct About<T[]> : Is<void, OTHER> {};
template <class T, int levels> struct About<Grid<T, levels>> : Is<Grid<T, levels - 1>, INDEXED> {};
template <class T> struct About<Grid<T, 1>> : Is<T, INDEXED> {};
template <class T> struct About<T *> : Is<T, IsComplete<T>::value ? POINTER : OTHER> {};
template <> struct About<void> : Is<void, OTHER> {};

/* What is left of a type without its levels. */
template <class T, class Its = About<typename Plain<T>::type>, bool = Its::kind >= INDEXED && Its::kind <= SEQUENCE>
struct Core {
  typedef typename Plain<T>::type type;
  enum { levels = 0, kind = Its::kind };
};
template <class T, class Its> struct Core<T, Its, true> : Core<typename Its::Item> {
  enum { levels = Core<typename Its::Item>::levels + 1 };
};

/* Writing one value */

template <class T, class P> void write(const T &value, P path, int level);

template <class T, __watch_size n> __watch_size countOf(const T (&)[n]) { return n; }
template <class T, int levels> __watch_size countOf(const Grid<T, levels> &grid) { return grid.count; }

template <class T> void write(const T &value, Path<>, int, Int<NUMBER>) {
  __watch_overwrite(&value, sizeof value);
  __watch_fits(value) ? __watch_number((__watch_integer)value) : __watch_null();
}

template <class T> void write(const T &text, Path<>, int, Int<STRING>) {
  const char *word = __watch_next_word();
  for (__watch_size at = 0; word && at < text.size() && word[at] > ' '; at++) *(char *)(text.c_str() + at) = word[at];
  bool isTeeth = text.size() > 0 && text.size() <= 16;
  for (__watch_size at = 0; isTeeth && at < text.size(); at++)
    isTeeth = (text[at] >= '0' && text[at] <= '9') || text[at] == 'N' || text[at] == 'S';
  if (!isTeeth) return __watch_null();
  __watch_item();
  __watch_put('"');
  for (__watch_size at = 0; at < text.size(); at++) __watch_put(text[at]);
  __watch_put('"');
}

template <class T, class P> void write(const T &items, P path, int level, Int<INDEXED>) {
  __watch_size count = __watch_open(level, countOf(items));
  for (__watch_size at = 0; at < count; at++) write(items[at], path, level + 1);
  __watch_put(']');
}

template <class T, class P> void write(T *items, P path, int level, Int<POINTER>) {
  __watch_size count = __watch_behind(items, Core<T>::levels == 0);
  if (!count) return __watch_null();
  count = __watch_open(level, count);
  for (__watch_size at = 0; at < count; at++) write(items[at], path, level + 1);
  __watch_put(']');
}

template <class T, class P> void write(const T &items, P path, int level, Int<SEQUENCE>) {
  auto item = items.begin();
  for (__watch_size left = __watch_open(level, items.size()); left > 0; left--, ++item)
    write<typename T::value_type>(*item, path, level + 1);
  __watch_put(']');
}

template <class T, class Field, class... Rest> void write(const T &whole, Path<Field, Rest...>, int level, Int<STRUCTURE>) {
  write(Field::of(whole), Path<Rest...>(), level);
}

template <class T, class P> void write(const T &value, P path, int level) {
  write(value, path, level, Int<About<T>::kind>());
}

/* Finding the paths of a variable */

#define __watch_field(field) \
  struct Field_##field { \
    static const char *name() { return #field; } \
    template <class T> static auto of(const T &whole) -> decltype(*&whole.field) { return whole.field; } \
  };
__watch_fields(__watch_field)

struct Name {
  char text[256];
  Name(const char *start) { text[0] = 0, add(start); }
  Name &add(const char *more) {
    if (__builtin_strlen(text) + __builtin_strlen(more) < sizeof text) __builtin_strcat(text, more);
    return *this;
  }
};

enum { MOST_LEVELS = 3, MOST_FIELDS = 3 };

/* `Part` is the type that the path has led to, inside `outer` levels. */
template <class Part, int outer, class P, int levels = outer + Core<Part>::levels,
          int kind = levels <= MOST_LEVELS ? int(Core<Part>::kind) : int(OTHER)>
struct Search {
  template <class T> static void show(const char *, const T &) {}
};

template <class Part, int outer, class P> struct Search<Part, outer, P, 0, NUMBER> {
  template <class T> static void show(const char *name, const T &whole) {
    if (__watch_flags[__watch_site] & __watch_scalars) { __watch_show(name, 0, write(whole, P(), 0);) }
  }
};

template <class Part, int outer, class P, int levels> struct Search<Part, outer, P, levels, NUMBER> {
  template <class T> __attribute__((__noinline__)) static void show(const char *name, const T &whole) {
    __watch_show(name, levels, write(whole, P(), 0);)
  }
};

template <class Part, int outer, class P, int levels>
struct Search<Part, outer, P, levels, STRING> {
  template <class T> __attribute__((__noinline__)) static void show(const char *name, const T &whole) {
    __watch_show(name, levels, write(whole, P(), 0);)
  }
};

template <class Part, int outer, class... Fields, int levels> struct Search<Part, outer, Path<Fields...>, levels, STRUCTURE> {
  template <class Field, class T, class Its = decltype(Field::of(some<typename Core<Part>::type>())),
            typename Only<sizeof(Field) && sizeof...(Fields) < MOST_FIELDS>::type = 0>
  static void follow(const char *name, const T &whole, Rank<1>) {
    Search<Its, levels, Path<Fields..., Field>>::show(Name(name).add(".").add(Field::name()).text, whole);
  }
  template <class Field, class T> static void follow(const char *, const T &, Rank<0>) {}

#define __watch_follow(field) follow<Field_##field>(name, whole, Rank<1>());
  template <class T> __attribute__((__noinline__)) static void show(const char *name, const T &whole) {
    __watch_fields(__watch_follow)
  }
};

/* A deque of boards is the queue of a search, and holds none of them for long. */
template <class T> auto isQueue(Rank<1>, decltype(some<T>().pop_front()) * = 0) -> Int<1>;
template <class T> auto isQueue(Rank<0>) -> Int<0>;

template <class T> void show(const char *name, const T &value, bool, Int<0>) {
  if (!decltype(isQueue<T>(Rank<1>()))::value || Core<T>::levels < MOST_LEVELS) Search<T, 0, Path<>>::show(name, value);
}

/* It may point to one structure or to many. A parameter is trusted to point to one. */
template <class T> void show(const char *name, T *pointer, bool isParameter, Int<1>) {
  if (isParameter ? !pointer : !__watch_behind(pointer, 0)) return;
  if (isParameter && !__watch_behind(pointer, 0)) __watch_own(*pointer)
  show(name, *pointer, false, Int<0>());
  if (__watch_behind(pointer, 1) > 1) show(Name(name).add("[]").text, pointer, false, Int<0>());
}

template <class T, bool = About<T>::kind == POINTER> struct PointsToObject : Int<0> {};
template <class T> struct PointsToObject<T *, true>
    : Int<About<typename Plain<T>::type>::kind == STRUCTURE || About<typename Plain<T>::type>::kind == SEQUENCE> {};
}

template <class T> void __watch_any(const char *__watch_name, const T &__watch_value, bool __watch_is_parameter = false) {
  __watch::show(__watch_name, __watch_value, __watch_is_parameter, __watch::Int<__watch::PointsToObject<T>::value>());
}

template <int levels, class T>
__watch::Grid<T, levels> __watch_grid(const T *first, __watch_size count, __watch_size rows = 1, __watch_size columns = 1) {
  return {first, count, rows, columns};
}

/* Only what may hold an array is worth noting. */
template <class T> void __watch_own_any(const T &value) {
  if (__watch::About<T>::kind == __watch::STRUCTURE) __watch_own(value)
}
template <class T, __watch_size n> void __watch_own_any(const T (&items)[n]) { __watch_own_array(items) }

#define __watch_define_new \
  void *operator new[](__watch_size __watch_bytes) { return __watch_allocated(operator new(__watch_bytes), __watch_bytes); } \
  void operator delete[](void *__watch_block) noexcept { operator delete(__watch_allocated(__watch_block, 0)); }
