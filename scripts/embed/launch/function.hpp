// Calls a function with a case's JSON values, as Programmers does, and prints the result. It comes
// before the solution, so that no macro of that file changes it. It includes little more than
// Programmers' starter code, since a name such as `y1` or `visit` may be the solution's own.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace function_launcher {

const char* next;

void skip() {
    while (*next == ' ' || *next == '\t' || *next == '\r' || *next == '\n' || *next == ',') next++;
}

void read(bool& value) {
    value = *next == 't';
    next += value ? 4 : 5;
}

template <class Number>
void read(Number& value) {
    char* end;
    // A long double holds every 64-bit integer only on some machines.
    value = std::is_integral_v<Number> ? Number(std::strtoll(next, &end, 10)) : Number(std::strtod(next, &end));
    if (end == next) std::abort();
    next = end;
}

unsigned read_hex() {
    next += 4;
    return std::stoul(std::string(next - 4, 4), nullptr, 16);
}

void push_utf8(std::string& text, unsigned code) {
    const int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    text += char(more ? 0xff80 >> more | code >> 6 * more : code);
    for (int at = more - 1; at >= 0; at--) text += char(0x80 | (code >> 6 * at & 0x3f));
}

void read(std::string& text) {
    if (*next++ != '"') std::abort();
    while (*next != '"') {
        if (*next == '\0') std::abort();
        if (*next != '\\') {
            text += *next++;
            continue;
        }
        const char escape = next[1];
        next += 2;
        if (escape != 'u') {
            const size_t at = std::string_view("bfnrt").find(escape);
            text += at == std::string_view::npos ? escape : "\b\f\n\r\t"[at];
            continue;
        }
        unsigned code = read_hex();
        if (code >> 10 == 0x36) {
            next += 2;
            code = 0x10000 + ((code & 0x3ff) << 10 | (read_hex() & 0x3ff));
        }
        push_utf8(text, code);
    }
    next++;
}

template <class Item>
void read(std::vector<Item>& items) {
    if (*next++ != '[') std::abort();
    for (skip(); *next != ']'; skip()) {
        Item item{};
        read(item);
        items.push_back(std::move(item));
    }
    next++;
}

template <class Value>
Value take() {
    Value value{};
    skip();
    read(value);
    return value;
}

void write(FILE* out, bool value) { std::fputs(value ? "true" : "false", out); }

template <class Number>
void write(FILE* out, const Number& value) {
    if constexpr (std::is_floating_point_v<Number>) std::fprintf(out, "%.17g", double(value));
    else std::fputs(std::to_string(value).c_str(), out);
}

void write(FILE* out, const std::string& text) {
    std::fputc('"', out);
    for (const unsigned char byte : text) {
        std::fprintf(out, byte < ' ' || byte == '"' || byte == '\\' ? "\\u%04x" : "%c", byte);
    }
    std::fputc('"', out);
}

template <class Item>
void write(FILE* out, const std::vector<Item>& items) {
    std::fputc('[', out);
    for (size_t at = 0; at < items.size(); at++) {
        if (at > 0) std::fputc(',', out);
        write(out, static_cast<const Item&>(items[at]));
    }
    std::fputc(']', out);
}

// A constructor, because only arguments in braces are evaluated in order.
template <class Result, class... Parameters>
struct Call {
    Call(FILE* out, Result (*function)(Parameters...), std::decay_t<Parameters>... arguments) {
        write(out, function(std::forward<Parameters>(arguments)...));
    }
};

template <class Result, class... Parameters>
int run(Result (*function)(Parameters...)) {
    std::string input;
    char block[4096];
    while (const size_t count = std::fread(block, 1, sizeof block, stdin)) input.append(block, count);
    next = input.c_str();
    // Whatever the file itself prints is no part of its answer.
    FILE* answer = std::fopen("/dev/stdout", "a");
    if (!answer || !std::freopen("/dev/null", "w", stdout)) return 1;
    Call<Result, Parameters...>{answer, function, take<std::decay_t<Parameters>>()...};
    return std::fputc('\n', answer) < 0 || std::fclose(answer) != 0;
}

}  // namespace function_launcher
