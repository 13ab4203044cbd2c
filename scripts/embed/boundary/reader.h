// Reads stdin as testlib's validator does, where every blank counts.
#pragma once

#include <unistd.h>

#include <charconv>
#include <utility>

#include "strict_pattern.h"
#include "testlib.h"

namespace boundary {

class Reader {
public:
    [[noreturn]] void refuse(std::string reason) const {
        std::replace(reason.begin(), reason.end(), '\n', ' ');
        fprintf(stderr, "line %lld: %s\n", last_read_line, reason.c_str());
        _exit(1);
    }

    template <class Integer>
    Integer integer(Integer low, Integer high, Text name) {
        const std::string text = word("an integer");
        Integer value = 0;
        const char* end = text.data() + text.size();
        const auto parsed = std::from_chars(text.data(), end, value);
        const bool is_padded = text != "0" && text[text[0] == '-'] == '0';
        if (parsed.ptr != end || is_padded) refuse_text(name, text, "an integer");
        if (parsed.ec != std::errc() || value < low || value > high) {
            refuse_text(name, text, "in " + std::to_string(low) + ".." + std::to_string(high));
        }
        return value;
    }

    double real(double low, double high, Text name) {
        return to_real(word("a number"), low, high, name);
    }

    double strict_real(double low, double high, int min_decimals, int max_decimals, Text name) {
        const std::string text = word("a number");
        const size_t point = text.find('.');
        const int decimals = point == text.npos ? 0 : text.size() - point - 1;
        const bool is_plain = matches("-?(0|[1-9][0-9]*)", text.substr(0, point)) &&
                              (point == text.npos || matches(".[0-9]+", text.substr(point)));
        if (!is_plain || decimals < min_decimals || decimals > max_decimals) {
            refuse_text(name, text,
                        format("a number with %d to %d decimals", min_decimals, max_decimals));
        }
        const double value = to_real(text, low, high, name);
        if (value == 0 && text[0] == '-') refuse_text(name, text, "a plain zero");
        return value;
    }

    std::string token(Text pattern, Text name) { return matching(word("a word"), pattern, name); }

    std::string line(Text pattern, Text name) {
        std::string text;
        while (next != '\n' && next != EOF) text += take();
        if (!text.empty() && text.back() == '\r') refuse("the line ends with a carriage return");
        expect('\n');
        return matching(std::move(text), pattern, name);
    }

    char take() {
        last_read_line = next_line;
        next_line += next == '\n';
        return std::exchange(next, getchar_unlocked());
    }

    char peek() const { return next; }

    void put_back(char letter) {
        ungetc(next, stdin);
        next = letter == static_cast<char>(EOF) ? EOF : static_cast<unsigned char>(letter);
        next_line -= letter == '\n';
    }

    char expect(char expected) {
        if (next != static_cast<unsigned char>(expected)) refuse_next(describe(expected));
        return take();
    }

    void skip_blanks() {
        while (is_blank(next)) take();
    }

    bool is_at_end() const { return next == EOF; }

    void close() {
        if (next != EOF) refuse_next(describe(EOF));
        is_closed = true;
    }

    void ensure_closed() const {
        if (!is_closed) refuse("the validator ended without readEof");
    }

    bool matches(const char* pattern, const std::string& text) {
        auto known = patterns.find(pattern);
        if (known == patterns.end()) known = patterns.emplace(pattern, pattern).first;
        return known->second.matches(text);
    }

private:
    int next = getchar_unlocked();
    long long next_line = 1;
    long long last_read_line = 1;
    bool is_closed = false;
    std::map<std::string, StrictPattern, std::less<>> patterns;

    static bool is_blank(int letter) {
        return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
    }

    static std::string describe(int letter) {
        if (letter == EOF) return "the end of the input";
        if (letter == '\n') return "the end of the line";
        if (letter == ' ') return "a space";
        return format(isgraph(letter) ? "'%c'" : "the byte %d", letter);
    }

    [[noreturn]] void refuse_next(const std::string& expected) {
        last_read_line = next_line;
        refuse("expected " + expected + ", got " + describe(next));
    }

    [[noreturn]] void refuse_text(Text name, const std::string& text,
                                  const std::string& expected) const {
        constexpr size_t SHOWN = 40;
        refuse(format("expected %s to be %s, got \"%s%s\"", *name.chars ? name.chars : "a value",
                      expected.c_str(), text.substr(0, SHOWN).c_str(),
                      text.size() > SHOWN ? "..." : ""));
    }

    std::string word(const char* expected) {
        std::string text;
        while (next != EOF && !is_blank(next)) text += take();
        if (text.empty()) refuse_next(expected);
        return text;
    }

    std::string matching(std::string text, Text pattern, Text name) {
        if (*pattern.chars && !matches(pattern.chars, text)) {
            refuse_text(name, text, format("like %s", pattern.chars));
        }
        return text;
    }

    double to_real(const std::string& text, double low, double high, Text name) const {
        char* end = nullptr;
        const double value = strtod(text.c_str(), &end);
        const bool is_decimal = text.find_first_not_of("0123456789.eE+-") == text.npos;
        if (*end || !is_decimal) refuse_text(name, text, "a number");
        if (value < low || value > high) refuse_text(name, text, format("in %g..%g", low, high));
        return value;
    }
};

// Set while the program validates.
inline Reader* reader;

}  // namespace boundary
