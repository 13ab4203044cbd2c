// The calls that testlib.h declares, in terms of the reader or else the writer.
#pragma once

#include "reader.h"
#include "testlib.h"
#include "writer.h"

// A read is known by the place that calls it, which a function could not see for its caller.
#define SITE(name, type) \
    boundary::writer->enter(__builtin_return_address(0), name, boundary::SiteType::type)

namespace boundary {

inline long long write_number(int site, long long low, long long high, int count = 0) {
    const long long value = writer->number(site, low, high, count);
    writer->print(value);
    return value;
}

template <class Item, class Write>
std::vector<Item> write_list(int site, int count, Write write_item) {
    if (count < 0) abandon_attempt();
    shared->sites[site].is_ever_mid_line = true;
    std::vector<Item> items;
    for (int i = 0; i < count; i++) {
        if (i > 0) writer->print(" ");
        items.push_back(write_item());
    }
    return items;
}

template <class Item, class Read>
std::vector<Item> read_list(int count, Read read_item) {
    if (count < 0) reader->refuse("a list has a negative length");
    std::vector<Item> items;
    for (int i = 0; i < count; i++) {
        if (i > 0) reader->expect(' ');
        items.push_back(read_item());
    }
    return items;
}

// A real number is chosen as a whole number of its last decimal place.
inline double write_real(int site, double low, double high, int min_decimals, int max_decimals) {
    constexpr double EXACT = 1e15;
    constexpr double USUAL_BOUND = 1e9;
    if (std::isinf(low)) low = -USUAL_BOUND;
    if (std::isinf(high)) high = USUAL_BOUND;
    const int decimals = std::min(std::max(high - low < 1 ? 6 : 2, min_decimals), max_decimals);
    const double unit = std::pow(10.0, decimals);
    const auto first = static_cast<long long>(std::ceil(std::clamp(low * unit, -EXACT, EXACT)));
    const auto last = static_cast<long long>(std::floor(std::clamp(high * unit, -EXACT, EXACT)));
    const std::string text = format("%.*f", decimals, writer->number(site, first, last) / unit);
    const double value = atof(text.c_str());
    if (value < low || value > high) abandon_attempt();
    writer->print(text);
    return value;
}

inline std::string write_line(int site, Text pattern) {
    std::string line = writer->text(site, pattern.chars, true);
    writer->end_line();
    return line;
}

// A condition that follows a read hints at what was read: `u != v` at an edge, `l <= r` at a range.
inline void note_condition(const char* source) {
    if (!writer->plan.is_probe || writer->last_site == NO_SITE) return;
    const std::string_view condition(source, strcspn(source, "\""));
    Site& site = shared->sites[writer->last_site];
    site.is_checked_unequal |= condition.find("!=") != condition.npos;
    // `static_cast<int>`, `count <= 3` and `count <= LIMIT` compare no two reads.
    size_t sign = condition.find('<');
    while (sign != condition.npos && sign >= 5 && condition.substr(sign - 5, 5) == "_cast") {
        sign = condition.find('<', sign + 1);
    }
    const size_t right = condition.find_first_not_of("<= ", sign);
    site.is_checked_ordered |= right != condition.npos && !isdigit(condition[right]) &&
                               !(isupper(condition[right]) && isupper(source[right + 1]));
}

void check_passed(int line, const char* source) {
    if (reader) return;
    static std::array<bool, 4096> has_passed;
    note_condition(source);
    if (!std::exchange(has_passed[line % has_passed.size()], true)) shared->trace.coverage++;
    shared->trace.steps++;
    shared->trace.checks++;
}

void check_failed(const char* source, const std::vector<long long>& numbers,
                  const std::string& reason) {
    if (reader) reader->refuse(reason);
    Trace& trace = shared->trace;
    note_condition(source);
    trace.failures++;
    if (writer->plan.is_probe) return;
    trace.failed_source = source;
    for (long long number : numbers) trace.failed_numbers.add(number);
    abandon_attempt();
}

bool equals_word(const std::string& text, const char* word) {
    if (writer && writer->last_text_site != NO_SITE && *word) {
        shared->sites[writer->last_text_site].words.insert(word);
    }
    return text.compare(word) == 0;
}

void refuse(const std::string& reason) {
    if (reader) reader->refuse(reason);
    abandon_attempt();
}

}  // namespace boundary

using boundary::reader;

InStream inf;

int InStream::readInt(int low, int high, Text name) {
    if (reader) return reader->integer(low, high, name);
    return boundary::write_number(SITE(name.chars, Number), low, high);
}

long long InStream::readLong(long long low, long long high, Text name) {
    if (reader) return reader->integer(low, high, name);
    return boundary::write_number(SITE(name.chars, Number), low, high);
}

unsigned long long InStream::readUnsignedLong(unsigned long long low, unsigned long long high,
                                              Text name) {
    if (reader) return reader->integer(low, high, name);
    if (low > LLONG_MAX) boundary::abandon_attempt();
    high = std::min<unsigned long long>(high, LLONG_MAX);
    return boundary::write_number(SITE(name.chars, Number), low, high);
}

std::vector<int> InStream::readInts(int count, int low, int high, Text name, int) {
    if (reader) return boundary::read_list<int>(count, [&] { return readInt(low, high, name); });
    const int site = SITE(name.chars, Number);
    return boundary::write_list<int>(
        site, count, [&] { return boundary::write_number(site, low, high, count); });
}

std::vector<long long> InStream::readLongs(int count, long long low, long long high, Text name,
                                           int) {
    if (reader) {
        return boundary::read_list<long long>(count, [&] { return readLong(low, high, name); });
    }
    const int site = SITE(name.chars, Number);
    return boundary::write_list<long long>(
        site, count, [&] { return boundary::write_number(site, low, high, count); });
}

double InStream::readDouble(double low, double high, Text name) {
    if (reader) return reader->real(low, high, name);
    return boundary::write_real(SITE(name.chars, Number), low, high, 0, 6);
}

double InStream::readStrictDouble(double low, double high, int min_decimals, int max_decimals,
                                  Text name) {
    if (reader) return reader->strict_real(low, high, min_decimals, max_decimals, name);
    return boundary::write_real(SITE(name.chars, Number), low, high, min_decimals, max_decimals);
}

std::string InStream::readToken(Text pattern, Text name) {
    if (reader) return reader->token(pattern, name);
    return boundary::writer->text(SITE(name.chars, Text), pattern.chars, false);
}

std::string InStream::readWord(Text pattern, Text name) {
    if (reader) return reader->token(pattern, name);
    return boundary::writer->text(SITE(name.chars, Text), pattern.chars, false);
}

std::vector<std::string> InStream::readTokens(int count, Text pattern, Text name, int) {
    if (reader) {
        return boundary::read_list<std::string>(count, [&] { return readToken(pattern, name); });
    }
    const int site = SITE(name.chars, Text);
    return boundary::write_list<std::string>(
        site, count, [&] { return boundary::writer->text(site, pattern.chars, false); });
}

std::string InStream::readLine(Text pattern, Text name) {
    if (reader) return reader->line(pattern, name);
    return boundary::write_line(SITE(name.chars, Text), pattern);
}

std::string InStream::readString(Text pattern, Text name) {
    if (reader) return reader->line(pattern, name);
    return boundary::write_line(SITE(name.chars, Text), pattern);
}

char InStream::readChar() {
    if (reader) return reader->take();
    return readChar(boundary::writer->number(SITE("", Character), ' ', '~'));
}

char InStream::readChar(char expected) {
    if (reader) return reader->expect(expected);
    boundary::writer->print(std::string_view(&expected, 1));
    return expected;
}

char InStream::nextChar() {
    if (reader) return reader->take();
    return readChar(boundary::writer->number(SITE("", Character), ' ', '~'));
}

char InStream::curChar() { return reader ? reader->peek() : boundary::writer->peek(SITE("", Peek)); }

void InStream::unreadChar(char letter) {
    reader ? reader->put_back(letter) : boundary::writer->take_back();
}

bool InStream::eoln() {
    const bool is_at_end = (reader ? reader->peek() : boundary::writer->peek(SITE("", Peek))) == '\n';
    if (is_at_end) readEoln();
    return is_at_end;
}

char InStream::readSpace() { return readChar(' '); }

void InStream::readEoln() {
    if (reader) {
        reader->expect('\n');
    } else {
        boundary::writer->end_line();
    }
}

void InStream::readEof() { reader ? reader->close() : boundary::writer->close(); }

bool InStream::eof() {
    return reader ? reader->is_at_end() : boundary::writer->is_at_end(SITE("", Peek));
}

bool InStream::seekEof() {
    skipBlanks();
    return reader ? reader->is_at_end() : boundary::writer->is_at_end(SITE("", Peek));
}

void InStream::skipBlanks() {
    if (reader) reader->skip_blanks();
}

void setTestCase(int) {
    if (!reader) boundary::shared->trace.has_test_cases = true;
}

bool pattern::matches(const std::string& text) const {
    return boundary::StrictPattern(source_).matches(text);
}

std::string boundary::printed(const char* layout, ...) {
    va_list arguments;
    va_start(arguments, layout);
    char brief[128];
    const size_t length = std::max(vsnprintf(brief, sizeof brief, layout, arguments), 0);
    va_end(arguments);
    if (length < sizeof brief) return std::string(brief, length);

    std::string text(length, ' ');
    va_start(arguments, layout);
    vsnprintf(text.data(), length + 1, layout, arguments);
    va_end(arguments);
    return text;
}
