// What an attempt leaves for the search. An attempt is a child process, so all of this lives in
// shared memory and holds no pointer to the heap.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <string>

namespace boundary {

constexpr int MAX_SITES = 128;
constexpr int NO_SITE = -1;
constexpr long long MAX_BYTES = 64'000'000;

template <class Item, int CAPACITY>
struct FixedList {
    int count;
    Item items[CAPACITY];

    void add(const Item& item) {
        if (count < CAPACITY) items[count++] = item;
    }
    const Item* begin() const { return items; }
    const Item* end() const { return items + count; }
};

using Word = std::array<char, 24>;

inline Word to_word(const std::string& text) {
    Word word{};
    text.copy(word.data(), word.size() - 1);
    return word;
}

struct WordList : FixedList<Word, 24> {
    bool contains(const char* text) const {
        return std::any_of(begin(), end(),
                           [&](const Word& word) { return strcmp(word.data(), text) == 0; });
    }
    void insert(const char* text) {
        if (strlen(text) < Word().size() && !contains(text)) add(to_word(text));
    }
};

// A `Peek` asks what comes next, such as the end of the input.
enum class SiteType { Number, Character, Text, Peek, Loop };

// A place in the validator that reads. It keeps its number, and these facts, across attempts.
struct Site {
    const void* address;
    uint64_t name_hash;  // tells apart the reads of a shared helper function
    Word name;
    SiteType type;
    int previous;  // the site before it on its line
    bool is_ever_mid_line;
    bool is_ever_followed;
    bool is_ever_repeated;      // on one line
    bool is_checked_unequal;  // a condition with `!=` comes right after it
    bool is_checked_ordered;  // likewise with `<`
    WordList words;       // that its text was compared with
    WordList bare_words;  // those of them that made up a whole line, as a sentinel does
    std::array<char, 96> letters;  // that its pattern allows
};

// How a site was used in one attempt. The value of a text is its length.
struct Usage {
    long long reads;
    long long last_step;
    long long low, high;  // the bounds of the last read
    long long last;
    long long largest;
};

struct Trace {
    std::array<Usage, MAX_SITES> usage;
    long long steps;  // reads and passed conditions
    long long checks;
    long long bytes;
    int coverage;  // different sites and conditions among the steps
    bool reached_end;
    bool is_too_large;
    bool has_test_cases;
    int failures;
    const char* failed_source;  // a string literal, so it has the same address in the parent
    FixedList<long long, 12> failed_numbers;
};

struct SharedMemory {
    int site_count;
    std::array<Site, MAX_SITES> sites;
    Trace trace;
    char input[MAX_BYTES];
};

inline SharedMemory* shared;

}  // namespace boundary
