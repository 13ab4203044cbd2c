// The calls of a testlib validator. They check an input as testlib's do, or else run backwards:
// each read chooses a value and prints it.
// Link with boundary.cpp. This header is compiled for every problem, so it holds no logic.
#ifndef BOUNDARY_TESTLIB_H
#define BOUNDARY_TESTLIB_H

// Validators use these without including them.
#include <algorithm>
#include <array>
#include <cassert>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iostream>
#include <limits>
#include <map>
#include <numeric>
#include <set>
#include <sstream>
#include <string>
#include <type_traits>
#include <vector>

namespace boundary {
std::string printed(const char* layout, ...);
}

// As printf. Only a template is a better match than C++20's `std::format`.
template <class... Values>
std::string format(const char* layout, Values&&... values) {
    return boundary::printed(layout, values...);
}

namespace boundary {

// A string argument in either spelling. It spares a copy on each of millions of reads.
struct Text {
    const char* chars;
    Text(const char* text = "") : chars(text) {}
    Text(const std::string& text) : chars(text.c_str()) {}
};

void check_passed(int line, const char* source);
void check_failed(const char* source, const std::vector<long long>& numbers,
                  const std::string& reason);
bool equals_word(const std::string& text, const char* word);
[[noreturn]] void refuse(const std::string& reason);

template <class T, std::enable_if_t<std::is_integral<T>::value, int> = 0>
long long as_number(const T& value) {
    return static_cast<long long>(value);
}

template <class T, std::enable_if_t<!std::is_integral<T>::value, int> = 0>
long long as_number(const T&) {
    return 0;
}

inline std::string describe(const char* source) { return format("%s does not hold", source); }

template <class... Values>
std::string describe(const char*, Text layout, const Values&... values) {
    return format(layout.chars, values...);
}

// The numbers in a failure's message often name the bound that was broken.
template <class Condition, class... Message>
void check(int line, const char* source, const Condition& holds, const Message&... message) {
    if (holds) {
        check_passed(line, source);
    } else {
        check_failed(source, {as_number(message)...}, describe(source, message...));
    }
}

}  // namespace boundary

#define ensuref(...) ::boundary::check(__LINE__, #__VA_ARGS__, __VA_ARGS__)
#define ensure(...) ::boundary::check(__LINE__, #__VA_ARGS__, __VA_ARGS__)

// Overload resolution prefers these to the library's templates. They reveal the words that a
// validator expects, such as "push" or "END", where its pattern allows any.
inline bool operator==(const std::string& text, const char* word) {
    return boundary::equals_word(text, word);
}
inline bool operator!=(const std::string& text, const char* word) {
    return !boundary::equals_word(text, word);
}

class pattern {
public:
    explicit pattern(const std::string& source) : source_(source) {}
    bool matches(const std::string& text) const;
    std::string src() const { return source_; }
    operator boundary::Text() const { return source_; }

private:
    std::string source_;
};

struct InStream {
    using Text = boundary::Text;

    int readInt(int low = INT_MIN, int high = INT_MAX, Text name = {});
    long long readLong(long long low = LLONG_MIN, long long high = LLONG_MAX, Text name = {});
    unsigned long long readUnsignedLong(unsigned long long low = 0,
                                        unsigned long long high = ULLONG_MAX, Text name = {});
    std::vector<int> readInts(int count, int low = INT_MIN, int high = INT_MAX, Text name = {},
                              int first_index = 1);
    std::vector<long long> readLongs(int count, long long low = LLONG_MIN,
                                     long long high = LLONG_MAX, Text name = {},
                                     int first_index = 1);
    double readDouble(double low = -HUGE_VAL, double high = HUGE_VAL, Text name = {});
    double readStrictDouble(double low, double high, int min_decimals, int max_decimals,
                            Text name = {});

    std::string readToken(Text pattern = {}, Text name = {});
    std::string readWord(Text pattern = {}, Text name = {});
    std::vector<std::string> readTokens(int count, Text pattern = {}, Text name = {},
                                        int first_index = 1);
    std::string readLine(Text pattern = {}, Text name = {});
    std::string readString(Text pattern = {}, Text name = {});

    char readChar();
    char readChar(char expected);
    char nextChar();
    char curChar();
    void unreadChar(char letter);
    char readSpace();
    bool eoln();
    void readEoln();
    void readEof();
    bool eof();
    bool seekEof();
    void skipBlanks();
    void setTestCase(int) {}
};

extern InStream inf;

// With no argument, starts to read stdin. Otherwise it runs the whole search, and returns only in
// a child process, once for each attempt.
void registerValidation(int argc, char* argv[]);
void setTestCase(int number);
inline void unsetTestCase() {}

// A validator that accepts with `_ok` needs the real testlib.
enum TResult { _wa, _pe, _fail };

template <class... Message>
[[noreturn]] void quitf(TResult, const Message&... message) {
    boundary::refuse(format(message...));
}

template <class T>
std::string toString(const T& value) {
    std::ostringstream text;
    text << value;
    return text.str();
}

template <class T>
std::string vtos(const T& value) {
    return toString(value);
}

#endif
