// The calls of a testlib validator, run backwards: each read chooses a value and prints it.
// Link with boundary.cpp. This header is compiled for every problem, so it holds no logic.
#pragma once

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

// A string argument in either spelling. It spares a copy on each of millions of reads.
struct Text {
    const char* chars;
    Text(const char* text = "") : chars(text) {}
    Text(const std::string& text) : chars(text.c_str()) {}
};

void check_passed(int line, const char* source);
void check_failed(const char* source, const std::vector<long long>& numbers);
bool equals_word(const std::string& text, const char* word);
[[noreturn]] void refuse();

template <class T, std::enable_if_t<std::is_integral<T>::value, int> = 0>
long long as_number(const T& value) {
    return static_cast<long long>(value);
}

template <class T, std::enable_if_t<!std::is_integral<T>::value, int> = 0>
long long as_number(const T&) {
    return 0;
}

// The numbers in a failure's message often name the bound that was broken.
template <class Condition, class... Message>
void check(int line, const char* source, const Condition& holds, const Message&... message) {
    if (holds) {
        check_passed(line, source);
    } else {
        check_failed(source, {as_number(message)...});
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
    double readDouble(double low = -1e9, double high = 1e9, Text name = {});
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
    char readSpace();
    void readEoln();
    void readEof();
    bool eof();
    bool seekEof();
    void skipBlanks() {}
    void setTestCase(int) {}
};

extern InStream inf;

// Runs the whole search. It returns only in a child process, once for each attempt.
void registerValidation(int argc, char* argv[]);
void setTestCase(int number);
inline void unsetTestCase() {}

std::string format(const char* layout, ...);

enum TResult { _ok, _wa, _pe, _fail };

template <class... Message>
[[noreturn]] void quitf(TResult, const Message&...) {
    boundary::refuse();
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
