// Writes one attempt's input: follows the plan at each read, and keeps the trace.
#pragma once

#include <unistd.h>

#include <charconv>
#include <cstring>
#include <optional>
#include <string_view>

#include "pairs.h"
#include "texts.h"

namespace boundary {

constexpr long long MAX_KINDS = 8;

[[noreturn]] inline void abandon_attempt() { _exit(1); }

// Finds a site's number, or gives it one. Digits in a name are an index, as in "a_17".
inline int find_site(const void* address, const char* name, SiteType type, int previous) {
    uint64_t hash = 0;
    for (const char* at = name; *at; at++) {
        if (*at < '0' || *at > '9') hash = hash * 131 + *at;
    }
    for (int id = 0; id < shared->site_count; id++) {
        const Site& site = shared->sites[id];
        const bool is_full = shared->site_count >= MAX_SITES / 2;
        if (site.address == address && (site.name_hash == hash || is_full)) return id;
    }
    if (shared->site_count == MAX_SITES) return MAX_SITES - 1;
    Site& site = shared->sites[shared->site_count];
    site.address = address;
    site.name_hash = hash;
    site.name = to_word(name);
    site.type = type;
    site.previous = previous;
    return shared->site_count++;
}

class Writer {
public:
    const Plan plan;
    int last_site = NO_SITE;
    int last_text_site = NO_SITE;

    explicit Writer(const Plan& plan) : plan(plan), rng(plan.seed) {
        for (int id = 0; id < MAX_SITES; id++) {
            const bool counts_cases = layouts[id].role == Role::CaseCount;
            const long long limit = counts_cases ? plan.case_limit : plan.size_limit;
            states[id].limit = is_size(plan, id) ? limit : NO_CAP;
            const int list = plan.rules[id].order == Order::Earlier ? earlier_list(id) : NO_SITE;
            if (list != NO_SITE) states[list].keeps_texts = true;
        }
    }

    void print(std::string_view text) {
        if (is_closed) abandon_attempt();
        if (promised && !text.empty() && kind_of(text[0]) != *std::exchange(promised, std::nullopt)) {
            abandon_attempt();
        }
        if (trace.bytes + static_cast<long long>(text.size()) > plan.byte_limit) {
            trace.is_too_large = true;
            abandon_attempt();
        }
        memcpy(shared->input + trace.bytes, text.data(), text.size());
        trace.bytes += text.size();
    }

    void print(long long number) {
        char digits[24];
        print(std::string_view(digits, std::to_chars(digits, digits + 24, number).ptr - digits));
    }

    void end_line() {
        print("\n");
        if (plan.is_probe && site_on_line != NO_SITE && site_on_line == last_text_site) {
            Site& site = shared->sites[site_on_line];
            const bool is_bare = !site.is_ever_mid_line && site.words.contains(last_text.c_str());
            if (is_bare) site.bare_words.insert(last_text.c_str());
        }
        line++;
        site_on_line = NO_SITE;
        ending_site = NO_SITE;
    }

    int enter(const void* address, const char* name, SiteType type) {
        const int id = find_site(address, name, type, site_on_line);
        if (site_on_line != NO_SITE) {
            shared->sites[id].is_ever_mid_line = true;
            shared->sites[site_on_line].is_ever_followed = true;
        }
        if (type != SiteType::Peek) site_on_line = last_site = id;
        return id;
    }

    // `count` is the length of the list that is being read, or 0 if the call does not tell.
    long long number(int id, long long low, long long high, long long count = 0) {
        if (low > high && !plan.is_probe) abandon_attempt();
        Slot slot = next_slot(id, low, std::max(low, high), count);
        const Layout& layout = layouts[id];
        long long value = slot.clamp(choose(id, capped(id, slot)));
        if (slot.index % slot.count == slot.count - 1) value = slot.clamp(Wide(value) + last_step(id));
        if (is_ending(id)) {
            value = slot.clamp(layouts[ending_site].sentinel);
        } else if (layout.loop != NO_SITE && value == layout.sentinel) {
            value = slot.clamp(Wide(value) + (value < high ? 1 : -1));
        }
        record(id, low, high, value);
        return value;
    }

    std::string text(int id, const char* source, bool is_line) {
        State& state = states[id];
        if (state.source != source) parse_pattern(id, source, is_line);
        const Slot row = next_slot(id, 0, 0, 0);
        std::string text;
        if (is_ending(id)) {
            text = listed_word(id, layouts[ending_site].sentinel_word);
        } else {
            text = choose_text(id, row, plan.rules[id]);
            for (int retry = 0; retry < 50 && is_sentinel(id, text); retry++) {
                Rule rule = plan.rules[id];
                if (rule.order != Order::Words) rule.order = Order::Random;
                text = choose_text(id, row, rule);
            }
            if (is_sentinel(id, text) && !plan.is_probe) abandon_attempt();
        }
        if (text.empty() && !is_line) abandon_attempt();
        record(id, state.pattern.shortest, state.pattern.longest, text.size());
        if (state.keeps_texts) state.texts.push_back(text);
        last_text_site = id;
        if (plan.is_probe) last_text = text;
        print(text);
        return text;
    }

    bool is_at_end(int id) {
        is_closed = is_closed || is_ending(id) || plan.rules[id].order == Order::Constant;
        record(id, 0, 1, is_closed);
        return is_closed;
    }

    // What comes next is a space after a token and a token after a blank, unless the line ends.
    char peek(int id) {
        const Order order = plan.rules[id].order;
        const bool is_due = order == Order::Periodic && states[id].index++ % 2;
        const bool is_after_token = trace.bytes > 0 && kind_of(last_byte()) == TOKEN;
        if (!promised) promised = is_due || order == Order::Constant ? '\n' : is_after_token ? ' ' : TOKEN;
        record(id, 0, 1, promised == '\n');
        return *promised;
    }

    void take_back() {
        if (trace.bytes == 0) abandon_attempt();
        promised = kind_of(last_byte());
        trace.bytes--;
    }

    void close() { is_closed = trace.reached_end = true; }

private:
    struct State {
        long long limit;
        long long index = 0;
        long long list = 0;  // how often its size had been read when the current list began
        long long rounds = 0;
        long long skipped_edges = 0;
        long long line = -1, row = -1, column = 0;  // of its last read
        bool keeps_texts = false;
        std::vector<std::string> texts;  // of the current list
        std::optional<long long> chosen_by_partner;
        std::optional<std::string> source;
        Pattern pattern, narrowed;
    };

    Trace& trace = shared->trace;
    Rng rng;
    std::array<State, MAX_SITES> states;
    int site_on_line = NO_SITE;
    int ending_site = NO_SITE;  // began this line with its loop's sentinel
    long long line = 0;
    long long weight = 0;  // that the last edge asks for
    long long changed_lists = 0;
    std::string last_text;
    bool is_closed = false;
    std::optional<char> promised;  // the kind of the next byte, once the validator has seen it

    // Stands for the first byte of any token.
    static constexpr char TOKEN = '1';
    static char kind_of(char byte) { return byte == ' ' || byte == '\n' ? byte : TOKEN; }
    char last_byte() const { return shared->input[trace.bytes - 1]; }

    void record(int id, long long low, long long high, long long value) {
        Usage& usage = trace.usage[id];
        if (usage.reads++ == 0) trace.coverage++;
        usage.last_step = ++trace.steps;
        usage.largest = usage.reads == 1 ? value : std::max(usage.largest, value);
        if (ending_site != NO_SITE && usage.reads > 1) return;
        usage.low = low;
        usage.high = high;
        usage.last = value;
    }

    Slot next_slot(int id, long long low, long long high, long long count) {
        State& state = states[id];
        const int size = layouts[id].counted_by;
        const long long list = size == NO_SITE ? 0 : trace.usage[size].reads;
        if (state.list != list) {
            state.list = list;
            state.index = 0;
            state.skipped_edges = 0;
            state.row = -1;
            state.texts.clear();
        }
        const bool is_new_row = std::exchange(state.line, line) != line;
        shared->sites[id].is_ever_repeated |= !is_new_row;
        state.row += is_new_row;
        state.column = is_new_row ? 0 : state.column + 1;
        if (count == 0) count = size == NO_SITE ? layouts[id].usual_reads : trace.usage[size].last;
        const uint64_t seed = scramble(plan.seed * MAX_SITES + id) + list;
        count = std::clamp<long long>(count, 1, INT_MAX);
        return {low, high, state.index++, count, seed, state.row + state.column};
    }

    // Each list gets another step than the one before it, so that the two differ only at the end.
    long long last_step(int id) { return plan.rules[id].changes_last ? 1 + changed_lists++ % 2 : 0; }

    Slot capped(int id, Slot slot) const {
        const long long cap = std::min(plan.rules[id].cap, states[id].limit);
        if (cap == NO_CAP) return slot;
        slot.high = slot.clamp(cap);
        slot.low = slot.clamp(-cap);
        return slot;
    }

    long long choose(int id, Slot slot) {
        State& state = states[id];
        const Rule& rule = plan.rules[id];
        const Layout& layout = layouts[id];
        if (state.chosen_by_partner) return *std::exchange(state.chosen_by_partner, std::nullopt);
        if (is_pair_order(rule.order) && layout.partner != NO_SITE) {
            slot.high += layout.partner_reach;
            const Pair pair = choose_pair(rule.order, slot, state.skipped_edges, rng);
            states[layout.partner].chosen_by_partner = pair.second;
            weight = pair.weight;
            return pair.first;
        }
        if (rule.order == Order::Weight) {
            return slot.clamp(weight < 0 ? Wide(slot.high) + 1 + weight : Wide(slot.low) + weight);
        }
        if (rule.other != NO_SITE) {
            const int step = (rule.order == Order::Above) - (rule.order == Order::Below);
            return slot.clamp(Wide(trace.usage[rule.other].last) + step);
        }
        // A probe takes every branch, so that the survey sees every site.
        const bool may_be_kind = slot.width() <= MAX_KINDS && !shared->sites[id].is_ever_mid_line;
        if (plan.is_probe && may_be_kind && slot.index > 0) {
            return choose_number(Order::CountDown, 0, slot, rng);
        }
        return choose_number(rule.order, rule.constant, slot, rng);
    }

    // Counts a round if the site starts a loop. A sentinel such as `0 0` fills its whole line.
    bool is_ending(int id) {
        const int loop = layouts[id].loop;
        if (loop != NO_SITE) {
            const long long rounds = std::min(plan.rules[loop].cap, states[loop].limit);
            if (states[id].rounds == 0) record(loop, 1, UNBOUNDED, rounds);
            if (states[id].rounds++ == rounds) {
                states[id].rounds = 0;
                ending_site = id;
            }
        }
        return ending_site != NO_SITE;
    }

    bool is_sentinel(int id, const std::string& text) const {
        if (layouts[id].loop != NO_SITE) return text == layouts[id].sentinel_word;
        // A probe must not end a loop by chance, or the survey would miss the loop.
        return plan.is_probe && shared->sites[id].bare_words.contains(text.c_str());
    }

    void parse_pattern(int id, const char* source, bool is_line) {
        State& state = states[id];
        state.source = source;
        state.pattern = state.narrowed = PatternParser::parse(*source ? source : "[^]+", is_line);
        narrow(state.narrowed, plan.rules[id].alphabet);
        auto& letters = shared->sites[id].letters;
        letters = {};
        widest_class(state.narrowed).copy(letters.data(), letters.size() - 1);
    }

    // The real validator would refuse a word that its pattern does not allow.
    std::string listed_word(int id, const std::string& word) const {
        if (!matches(states[id].pattern, word)) abandon_attempt();
        return word;
    }

    std::string choose_text(int id, const Slot& row, const Rule& rule) {
        const auto& words = shared->sites[id].words;
        if (rule.order == Order::Words && words.count > 0) {
            const long long last = std::min<long long>(words.count - 1, rule.cap);
            return listed_word(id, words.items[rng.between(0, last)].data());
        }
        const int list = rule.order == Order::Earlier ? earlier_list(id) : NO_SITE;
        if (list != NO_SITE && !states[list].texts.empty()) {
            return listed_word(id, rng.pick(states[list].texts));
        }
        const Pattern& pattern = states[id].narrowed;
        long long length = std::min(rule.cap, std::max(plan.size_limit, 1LL));
        if (rule.other != NO_SITE) length = trace.usage[rule.other].last;
        if (rule.is_halved) length = (length + 1) / 2;
        length = std::clamp(length, pattern.shortest, pattern.longest);
        if (length > plan.byte_limit) {
            trace.is_too_large = true;
            abandon_attempt();
        }
        return boundary::choose_text(pattern, rule, length, row, last_step(id), rng);
    }
};

// Set in the child process of an attempt.
inline Writer* writer;

}  // namespace boundary
