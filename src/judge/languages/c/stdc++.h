// Stands in for bits/stdc++.h where the compiler has none, as on macOS.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

// These are slow to compile and seldom used, so they are left out until a program needs them.
#ifdef __judge_all_headers
#include <atomic>
#include <cerrno>
#include <cfenv>
#include <cfloat>
#include <cinttypes>
#include <clocale>
#include <codecvt>
#include <complex>
#include <condition_variable>
#include <csetjmp>
#include <csignal>
#include <cstdarg>
#include <cstddef>
#include <ctime>
#include <cwchar>
#include <cwctype>
#include <exception>
#include <forward_list>
#include <fstream>
#include <future>
#include <iterator>
#include <locale>
#include <mutex>
#include <ratio>
#include <regex>
#include <stdexcept>
#include <thread>
#include <type_traits>
#include <typeindex>
#include <typeinfo>
#include <valarray>
#if __cplusplus >= 201703L
#include <any>
#include <charconv>
#include <filesystem>
#include <optional>
#include <shared_mutex>
#include <string_view>
#include <variant>
#endif
#if __cplusplus > 201703L && __has_include(<bit>)
#include <bit>
#endif
#if __cplusplus > 201703L && __has_include(<compare>)
#include <compare>
#endif
#if __cplusplus > 201703L && __has_include(<concepts>)
#include <concepts>
#endif
#if __cplusplus > 201703L && __has_include(<numbers>)
#include <numbers>
#endif
#if __cplusplus > 201703L && __has_include(<ranges>)
#include <ranges>
#endif
#if __cplusplus > 201703L && __has_include(<span>)
#include <span>
#endif
#endif
