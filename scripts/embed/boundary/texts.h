// The texts that each order gives. A text is a list of letters, ordered as numbers would be.
#pragma once

#include <map>

#include "numbers.h"
#include "pattern.h"

namespace boundary {

inline std::string common_letters(const std::string& letters, const std::string& wanted) {
    std::string common;
    for (char letter : letters) {
        if (wanted.find(letter) != std::string::npos) common += letter;
    }
    return common;
}

inline const std::string LOWERCASE = "abcdefghijklmnopqrstuvwxyz";
inline const std::string UPPERCASE = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
inline const std::string NONZERO = "123456789";  // so that no number has a leading zero

// Narrows each class to the letters that the rule prefers. A class such as `[^]` means that the
// validator does not care, and judges then use plain letters. No judge sends a line of spaces.
inline void narrow(Pattern& pattern, const std::string& alphabet) {
    constexpr size_t ANY_LETTER = 80;
    std::string& letters = pattern.letters;
    std::string preferred = common_letters(letters, alphabet);
    if (preferred.empty() && letters.size() > ANY_LETTER) {
        preferred = common_letters(letters, LOWERCASE);
    }
    if (!preferred.empty()) letters = preferred;
    if (letters.size() > 1 && letters[0] == ' ') letters.erase(0, 1);
    for (Pattern& part : pattern.parts) narrow(part, alphabet);
}

inline std::string widest_class(const Pattern& pattern) {
    std::string widest = pattern.letters;
    for (const Pattern& part : pattern.parts) {
        const std::string letters = widest_class(part);
        if (letters.size() > widest.size()) widest = letters;
    }
    return widest;
}

// `row` is the text's place among those of its site. Its last letter is raised by `last_step`.
inline std::string choose_text(const Pattern& pattern, const Rule& rule, long long length,
                               const Slot& row, long long last_step, Rng& rng) {
    const auto letter_index = [&](long long letters, long long position) -> long long {
        if (rule.order == Order::Distinct) {
            // The row's number, written with these letters as digits.
            long long rest = row.index;
            for (long long i = position + 1; i < length && rest > 0; i++) rest /= letters;
            return rest % letters;
        }
        if (rule.order == Order::EachOnce) {
            // The second row and column, if there are any, lie inside a maze's outer wall.
            const long long turn = position - (length > letters);
            const bool is_marked = row.index == (row.count > 2) && turn >= 0 && turn < letters;
            return is_marked ? turn : rule.constant % letters;
        }
        if (rule.order == Order::Symmetric) {
            const long long entry = row.index * length + position;
            return symmetric_entry({0, letters - 1, entry, std::max(length, 1LL), row.seed});
        }
        const Slot slot{0, letters - 1, position, std::max(length, 1LL), row.seed};
        const long long letter = choose_number(rule.order, rule.constant, slot, rng);
        return position + 1 == length ? slot.clamp(letter + last_step) : letter;
    };

    PatternWriter writer;
    writer.choose_letter = [&](const std::string& letters, long long position) {
        return letters[letters.size() == 1 ? 0 : letter_index(letters.size(), position)];
    };
    writer.choose_branch = [&](long long count) {
        const Slot slot{0, count - 1, row.index, row.count, row.seed};
        return choose_number(rule.order, rule.constant, slot, rng);
    };
    writer.write(pattern, length);
    if (rule.is_capitalised && !writer.text.empty()) writer.text[0] = toupper(writer.text[0]);
    return std::move(writer.text);
}

}  // namespace boundary
