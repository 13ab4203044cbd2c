// Stands in for GCC's header of this name where the compiler has none, as Apple's does not.
#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <random>
#include <regex>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <vector>

#if __cplusplus >= 201703L
#include <charconv>
#include <optional>
#include <string_view>
#include <variant>
#endif

#if __cplusplus >= 202002L
#include <bit>
#include <compare>
#include <concepts>
#include <numbers>
#include <ranges>
#include <span>
#endif

// Solutions call these helpers of GCC's library. libc++ has no `__lg`, and its `__gcd` refuses signed numbers.
#ifdef _LIBCPP_VERSION
namespace std {
template <class Number>
constexpr Number __any_gcd(Number a, Number b) {
    return b == 0 ? a : __any_gcd<Number>(b, a % b);
}

template <class Number>
constexpr Number __lg(Number n) {
    return 63 - __builtin_clzll(n);
}
}  // namespace std
#define __gcd __any_gcd
#endif
