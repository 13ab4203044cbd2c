// Matches a text as testlib does, which is not as a regular expression would: a repeat takes all
// that it can and gives nothing back, and brackets group only the whole rest of a pattern.
#pragma once

#include <bitset>
#include <climits>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

namespace boundary {

class StrictPattern {
public:
    explicit StrictPattern(std::string_view text) : StrictPattern(symbols_of(text)) {}

    bool matches(std::string_view text) const {
        size_t taken = 0;
        while (taken < text.size() && taken < most && letters[byte(text[taken])]) taken++;
        if (taken < least) return false;
        for (const StrictPattern& rest : rests) {
            if (rest.matches(text.substr(taken))) return true;
        }
        return rests.empty() && taken == text.size();
    }

private:
    // A symbol is a byte, plus ESCAPED if a backslash came before it.
    using Symbols = std::u16string;
    static constexpr char16_t ESCAPED = 256;

    // A pattern is one repeat of some letters, and then any one of `rests`.
    std::bitset<256> letters;
    size_t least = 0, most = 0;
    std::vector<StrictPattern> rests;

    static unsigned char byte(int symbol) { return symbol; }

    // A space counts only when it is escaped.
    static Symbols symbols_of(std::string_view text) {
        Symbols symbols;
        for (size_t at = 0; at < text.size(); at++) {
            if (text[at] == '\\' && at + 1 < text.size()) {
                symbols += byte(text[++at]) + ESCAPED;
            } else if (text[at] != ' ') {
                symbols += byte(text[at]);
            }
        }
        return symbols;
    }

    static size_t find_outside_brackets(const Symbols& source, char wanted) {
        int depth = 0;
        for (size_t at = 0; at < source.size(); at++) {
            depth += (source[at] == '(') - (source[at] == ')');
            if (depth == 0 && source[at] == wanted) return at;
        }
        return Symbols::npos;
    }

    explicit StrictPattern(const Symbols& source) {
        if (source.empty()) return;
        const size_t bar = find_outside_brackets(source, '|');
        if (bar != Symbols::npos) {
            add_rest(source.substr(0, bar));
            add_rest(source.substr(bar + 1));
        } else if (source[0] == '(' && find_outside_brackets(source, ')') == source.size() - 1) {
            add_rest(source.substr(1, source.size() - 2));
        } else {
            const Symbols rest = take_count(take_letters(source));
            if (!rest.empty()) add_rest(rest);
        }
    }

    void add_rest(const Symbols& source) { rests.push_back(StrictPattern(source)); }

    // This and the next return what follows the part that they read.
    Symbols take_letters(const Symbols& source) {
        const size_t end = source.find(']');
        if (source[0] != '[' || end == Symbols::npos) {
            letters.set(byte(source[0]));
            return source.substr(1);
        }
        const bool is_negated = source[1] == '^';
        for (size_t at = 1 + is_negated; at < end; at++) {
            const int first = byte(source[at]);
            if (source[at + 1] == '-' && at + 2 < end) at += 2;
            for (int letter = first; letter <= byte(source[at]); letter++) letters.set(letter);
        }
        if (is_negated) letters.flip();
        return source.substr(end + 1);
    }

    Symbols take_count(const Symbols& source) {
        const size_t end = source.find('}');
        if (source[0] == '{' && end != Symbols::npos) {
            const std::string counts(source.begin() + 1, source.begin() + end);
            const size_t comma = counts.find(',');
            const bool has_two = comma != counts.npos && comma + 1 < counts.size();
            least = atoi(counts.c_str());
            most = has_two ? atoi(&counts[comma + 1]) : least;
            return source.substr(end + 1);
        }
        least = source[0] == '?' || source[0] == '*' ? 0 : 1;
        most = source[0] == '+' || source[0] == '*' ? INT_MAX : 1;
        return source.substr(least == most ? 0 : 1);
    }
};

}  // namespace boundary
