// Testlib's patterns, such as `[a-z]{1,100}` or `0|-?[1-9][0-9]*`: parsing, and writing a match.
#pragma once

#include <cctype>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "random.h"

namespace boundary {

// Stands for the bound of `+`, of `*` and of a loop that ends on a sentinel.
constexpr long long UNBOUNDED = 4'000'000;

struct Pattern {
    enum class Type { Letter, Sequence, Choice, Repeat };

    Type type = Type::Sequence;
    std::string letters;  // of a Letter, sorted
    std::vector<Pattern> parts;
    long long min_count = 0, max_count = 0;  // of a Repeat
    long long shortest = 0, longest = 0;
};

class PatternParser {
public:
    // A token can hold no space, whatever its pattern allows.
    static Pattern parse(const std::string& source, bool allows_spaces) {
        return PatternParser(source, allows_spaces).choice();
    }

private:
    std::string source;
    size_t at = 0;
    bool allows_spaces;

    PatternParser(const std::string& text, bool allows_spaces) : allows_spaces(allows_spaces) {
        // A space counts only when it is escaped.
        for (size_t i = 0; i < text.size(); i++) {
            if (text[i] != ' ' || (i > 0 && text[i - 1] == '\\')) source += text[i];
        }
    }

    bool comes(char letter) const { return at < source.size() && source[at] == letter; }
    bool skip(char letter) { return comes(letter) && ++at; }

    char literal() {
        skip('\\');
        return at < source.size() ? source[at++] : '\\';
    }

    long long number(long long otherwise) {
        if (!isdigit(source[at])) return otherwise;
        long long value = 0;
        while (isdigit(source[at])) value = std::min(value * 10 + source[at++] - '0', 1LL << 30);
        return value;
    }

    Pattern choice() {
        Pattern whole;
        whole.type = Pattern::Type::Choice;
        whole.shortest = 1LL << 60;
        do {
            whole.parts.push_back(sequence());
            whole.shortest = std::min(whole.shortest, whole.parts.back().shortest);
            whole.longest = std::max(whole.longest, whole.parts.back().longest);
        } while (skip('|'));
        return whole.parts.size() == 1 ? whole.parts[0] : whole;
    }

    Pattern sequence() {
        Pattern whole;
        while (at < source.size() && !comes('|') && !comes(')')) {
            whole.parts.push_back(repeated(atom()));
            whole.shortest += whole.parts.back().shortest;
            whole.longest += whole.parts.back().longest;
        }
        return whole;
    }

    Pattern atom() {
        if (skip('(')) {
            Pattern group = choice();
            skip(')');
            return group;
        }
        Pattern letter;
        letter.type = Pattern::Type::Letter;
        letter.letters = skip('[') ? letter_class() : std::string(1, literal());
        letter.shortest = letter.longest = letter.letters.empty() ? 0 : 1;
        return letter;
    }

    std::string letter_class() {
        const bool is_negated = skip('^');
        std::set<int> listed;
        while (at < source.size() && !skip(']')) {
            const char first = literal();
            const bool is_range = comes('-') && source[at + 1] != ']' && skip('-');
            const char last = is_range ? literal() : first;
            for (int letter = first; letter <= last; letter++) listed.insert(letter);
        }
        std::string letters;
        for (char letter = allows_spaces ? ' ' : '!'; letter <= '~'; letter++) {
            if ((listed.count(letter) > 0) != is_negated) letters += letter;
        }
        return letters;
    }

    Pattern repeated(const Pattern& part) {
        Pattern whole;
        whole.type = Pattern::Type::Repeat;
        if (skip('?')) {
            whole.max_count = 1;
        } else if (comes('*') || comes('+')) {
            whole.min_count = source[at++] == '+';
            whole.max_count = UNBOUNDED;
        } else if (skip('{')) {
            whole.min_count = number(0);
            whole.max_count = skip(',') ? number(UNBOUNDED) : whole.min_count;
            whole.max_count = std::max(whole.max_count, whole.min_count);
            skip('}');
        } else {
            return part;
        }
        whole.parts = {part};
        whole.shortest = std::min(part.shortest * whole.min_count, 1LL << 30);
        whole.longest = std::min(part.longest * whole.max_count, 1LL << 30);
        return whole;
    }
};

struct PatternWriter {
    // Chooses among the letters that may stand at a position.
    std::function<char(const std::string& letters, long long position)> choose_letter;
    // Chooses one of so many alternatives.
    std::function<long long(long long count)> choose_branch;
    std::string text;

    // Appends a match whose length is as near to `length` as is easy.
    void write(const Pattern& pattern, long long length) {
        length = std::clamp(length, pattern.shortest, pattern.longest);
        if (pattern.longest == 0) return;
        switch (pattern.type) {
            case Pattern::Type::Letter:
                text += choose_letter(pattern.letters, text.size());
                return;
            case Pattern::Type::Sequence: return write_sequence(pattern, length);
            case Pattern::Type::Choice: return write_choice(pattern, length);
            case Pattern::Type::Repeat: return write_repeat(pattern, length);
        }
    }

private:
    void write_sequence(const Pattern& pattern, long long length) {
        const long long end = text.size() + length;
        long long reserved = pattern.shortest;
        for (const Pattern& part : pattern.parts) {
            reserved -= part.shortest;
            write(part, end - reserved - static_cast<long long>(text.size()));
        }
    }

    // Short alternatives are words such as `push|pop`, and all deserve a turn.
    void write_choice(const Pattern& pattern, long long length) {
        constexpr long long LONGEST_WORD = 16;
        std::vector<const Pattern*> fitting;
        for (const Pattern& part : pattern.parts) {
            if (part.longest >= length || length <= LONGEST_WORD) fitting.push_back(&part);
        }
        write(*fitting[choose_branch(fitting.size())], length);
    }

    void write_repeat(const Pattern& pattern, long long length) {
        const Pattern& part = pattern.parts[0];
        const long long end = text.size() + length;
        const long long needed = (length + part.longest - 1) / part.longest;
        long long left = std::clamp(needed, pattern.min_count, pattern.max_count);
        while (left-- > 0) {
            write(part, end - left * part.shortest - static_cast<long long>(text.size()));
        }
    }
};

// Where a match can end, given where it can start.
inline std::set<size_t> match_ends(const Pattern& pattern, const std::string& text,
                                   std::set<size_t> starts) {
    std::set<size_t> ends;
    switch (pattern.type) {
        case Pattern::Type::Letter:
            for (size_t at : starts) {
                if (pattern.letters.find(text[at]) != std::string::npos) ends.insert(at + 1);
            }
            break;
        case Pattern::Type::Sequence:
            ends = starts;
            for (const Pattern& part : pattern.parts) ends = match_ends(part, text, ends);
            break;
        case Pattern::Type::Choice:
            for (const Pattern& part : pattern.parts) ends.merge(match_ends(part, text, starts));
            break;
        case Pattern::Type::Repeat:
            for (long long count = 0; count <= pattern.max_count && !starts.empty(); count++) {
                if (count >= pattern.min_count) {
                    const size_t known = ends.size();
                    ends.insert(starts.begin(), starts.end());
                    if (ends.size() == known) break;
                }
                starts = match_ends(pattern.parts[0], text, starts);
            }
            break;
    }
    return ends;
}

inline bool matches(const Pattern& pattern, const std::string& text) {
    return match_ends(pattern, text, {0}).count(text.size()) > 0;
}

}  // namespace boundary
