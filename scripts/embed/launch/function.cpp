// Calls `solution` with the case's JSON values, as Programmers does, and prints the result. The
// compiler is told to include the standard library and the solution's file first, with any `main`
// renamed.
#undef main
// Solutions define these as macros, for speed or for width.
#undef int
#undef endl

#include <unistd.h>

namespace launch {

std::string input;
const char* next;

void skip() { next += std::strspn(next, " \t\r\n,"); }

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

void write(std::ostream& out, bool value) { out << (value ? "true" : "false"); }

template <class Number>
void write(std::ostream& out, const Number& value) {
    out << std::setprecision(17) << +value;
}

void write(std::ostream& out, const std::string& text) {
    out << '"';
    for (const unsigned char byte : text) {
        char escaped[8];
        std::snprintf(escaped, sizeof escaped, byte < ' ' || byte == '"' || byte == '\\' ? "\\u%04x" : "%c", byte);
        out << escaped;
    }
    out << '"';
}

template <class Item>
void write(std::ostream& out, const std::vector<Item>& items) {
    out << '[';
    for (size_t at = 0; at < items.size(); at++) write(out << (at ? "," : ""), static_cast<const Item&>(items[at]));
    out << ']';
}

template <class Result, class... Parameters>
std::string call(Result (*function)(Parameters...)) {
    std::tuple<std::decay_t<Parameters>...> arguments;
    std::apply([](auto&... argument) { ((skip(), read(argument)), ...); }, arguments);
    std::ostringstream out;
    write(out, std::apply([&](auto&... argument) { return function(std::forward<Parameters>(argument)...); }, arguments));
    return out.str();
}

}  // namespace launch

int main() {
    launch::input.assign(std::istreambuf_iterator<char>(std::cin.rdbuf()), {});
    launch::next = launch::input.c_str();
    // Whatever the file itself prints is no part of its answer.
    FILE* answer = fdopen(dup(1), "w");
    if (!answer || !std::freopen("/dev/null", "w", stdout)) return 1;
    return std::fprintf(answer, "%s\n", launch::call(solution).c_str()) < 0 || std::fclose(answer) != 0;
}
