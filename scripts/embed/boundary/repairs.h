// The changes to a plan that might get it past a failed condition, the most faithful first.
#pragma once

#include "attempt.h"

namespace boundary {

struct Repair {
    int site;
    Rule rule;
};

// The positive numbers in the failed condition and its message, one of which may be the bound.
inline std::vector<long long> mentioned_numbers(const Trace& failure) {
    std::vector<long long> numbers(failure.failed_numbers.begin(), failure.failed_numbers.end());
    for (const char* at = failure.failed_source; at && *at;) {
        char* end = nullptr;
        const double number = isdigit(*at) ? strtod(at, &end) : 0;
        if (number < 9e18) numbers.push_back(static_cast<long long>(number));
        at = end ? end : at + 1;
    }
    const auto is_useless = [](long long number) { return number <= 0; };
    numbers.erase(std::remove_if(numbers.begin(), numbers.end(), is_useless), numbers.end());
    return numbers;
}

// The character literals in the failed condition and its message.
inline std::string mentioned_letters(const Trace& failure) {
    std::string letters;
    const std::string source = failure.failed_source ? failure.failed_source : "";
    for (size_t at = 0; at + 2 < source.size(); at++) {
        if (source[at] == '\'' && source[at + 2] == '\'') letters += source[at + 1];
    }
    return letters;
}

class Repairs {
public:
    std::vector<Repair> keeping_sizes;
    std::vector<Repair> last_resorts;  // these shrink the input, or weaken its queries

    Repairs(const Plan& plan, const Trace& failure) : plan(plan), failure(failure) {
        find_suspects();
        // A list keeps its range if it can. A single number stays as high as it can.
        for (int id : suspects) {
            if (is_single(id)) add_limits(id);
            add_orders(id);
        }
        for (int id : suspects) {
            if (!is_single(id)) add_limits(id);
        }
        for (int id : suspects) add_constants(id);
    }

private:
    static constexpr size_t MAX_SUSPECTS = 10;

    const Plan& plan;
    const Trace& failure;
    std::vector<int> suspects;
    int length_ties = 0;  // at the front of `keeping_sizes`

    static SiteType type(int id) { return shared->sites[id].type; }

    static bool is_single(int id) {
        return type(id) == SiteType::Number && layouts[id].role == Role::Parameter;
    }

    void add_limits(int id) {
        add_relations(id);
        add_caps(id);
    }

    bool is_chosen_by_partner(int id) const {
        for (int first = 0; first < id; first++) {
            if (layouts[first].partner == id && is_pair_order(plan.rules[first].order)) return true;
        }
        return false;
    }

    // Sites whose value the message prints come first, and then those read last.
    void find_suspects() {
        for (int id = 0; id < shared->site_count; id++) {
            if (failure.usage[id].reads > 0 && !is_chosen_by_partner(id)) suspects.push_back(id);
        }
        const auto suspicion = [&](int id) {
            const auto& printed = failure.failed_numbers;
            const Usage& usage = failure.usage[id];
            const bool is_printed = std::count(printed.begin(), printed.end(), usage.last) > 0;
            return std::make_pair(is_printed && usage.last != 0, usage.last_step);
        };
        std::sort(suspects.begin(), suspects.end(),
                  [&](int a, int b) { return suspicion(a) > suspicion(b); });
        if (suspects.size() > MAX_SUSPECTS) suspects.resize(MAX_SUSPECTS);
    }

    void add(int id, const Rule& rule) {
        const bool is_steady = rule.order == Order::Highest || rule.order == Order::Lowest ||
                               rule.order == Order::Constant || rule.cap != NO_CAP;
        const bool drops_kinds = layouts[id].role == Role::Kind && is_steady;
        const bool shortens = type(id) == SiteType::Text && rule.cap < plan.rules[id].cap;
        const bool stays_wide = rule.order == Order::Widest || rule.order == Order::Interval;
        const bool narrows = layouts[id].role == Role::Range && (!stays_wide || rule.cap != NO_CAP);
        const bool is_last_resort = is_size(plan, id) || drops_kinds || shortens || narrows;
        (is_last_resort ? last_resorts : keeping_sizes).push_back({id, rule});
    }

    void add_order(int id, Order order, long long constant = 0) {
        Rule rule = plan.rules[id];
        if (rule.order == order && rule.constant == constant) return;
        rule.order = order;
        rule.constant = constant;
        if (type(id) != SiteType::Text) rule.other = NO_SITE;
        add(id, rule);
    }

    void add_orders(int id) {
        switch (type(id)) {
            case SiteType::Number: return add_number_orders(id);
            case SiteType::Text: return add_text_orders(id);
            case SiteType::Peek:
                add_order(id, Order::Constant);
                return add_order(id, Order::Periodic);
            case SiteType::Loop: return;
            case SiteType::Character:
                for (char letter : mentioned_letters(failure)) {
                    add_order(id, Order::Constant, letter);
                }
                add_order(id, Order::Periodic);
        }
    }

    void add_number_orders(int id) {
        const Order current = plan.rules[id].order;
        if (is_single(id) && current == Order::Widest) add_order(id, Order::Highest);
        if (is_single(id) && layouts[id].partner != NO_SITE) add_order(id, Order::Widest);
        if (is_size(plan, id) || is_single(id)) return;
        if (layouts[id].partner != NO_SITE) {
            const bool is_query = layouts[id].role != Role::Edge;
            if (is_query && current == Order::Highest) add_order(id, Order::Widest);
            if (layouts[id].role == Role::Interval) add_order(id, Order::Interval);
        }
        add_list_orders(id);
    }

    void add_constants(int id) {
        if (type(id) != SiteType::Number) return;
        if (is_size(plan, id) && plan.rules[id].order == Order::Highest) return;
        for (Order order : {Order::Highest, Order::Random, Order::Lowest}) add_order(id, order);
        const long long low = std::clamp(failure.usage[id].low, 0LL, LLONG_MAX - 4);
        for (long long step = 0; step <= 4; step++) add_order(id, Order::Constant, low + step);
    }

    // The usual complaint is a repeat, so the nearest order with none comes first.
    void add_list_orders(int id) {
        const Order current = plan.rules[id].order;
        const bool is_paired = layouts[id].partner != NO_SITE;
        const auto add_pair_orders = [&] {
            for (Order order : {Order::Acyclic, Order::Path, Order::PathDown, Order::Star,
                                Order::Interval, Order::Matching, Order::Widest}) {
                add_order(id, order);
            }
        };
        if (current == Order::ParallelToHub) add_order(id, Order::DetoursToHub);
        if (is_paired && is_pair_order(current)) add_pair_orders();
        if (current == Order::Highest) add_order(id, Order::CountDown);
        const bool is_kind = layouts[id].role == Role::Kind;
        if (current == Order::Lowest || is_kind) add_order(id, Order::CountUp);
        for (Order order : {Order::Distinct, Order::Random, Order::Ascending, Order::Descending,
                            Order::CountUp, Order::CountDown, Order::Symmetric}) {
            add_order(id, order);
        }
        if (is_paired && !is_pair_order(current)) add_pair_orders();
        if (Wide(failure.usage[id].high) - failure.usage[id].low < 10) {
            for (long long filler : {0, 1}) add_order(id, Order::EachOnce, filler);
        }
    }

    void add_text_orders(int id) {
        const Site& site = shared->sites[id];
        const std::string quoted = mentioned_letters(failure);
        const std::string alphabets[] = {quoted, LOWERCASE, UPPERCASE, NONZERO, "01", "()", "."};
        for (const std::string& alphabet : alphabets) {
            Rule rule = plan.rules[id];
            rule.alphabet = alphabet;
            if (!alphabet.empty() && alphabet != plan.rules[id].alphabet) add(id, rule);
        }
        if (!plan.rules[id].is_capitalised && strchr(site.letters.data(), 'A')) {
            Rule rule = plan.rules[id];
            rule.alphabet = LOWERCASE;
            rule.is_capitalised = true;
            add(id, rule);
        }
        if (site.words.count > 0) add_order(id, Order::Words);
        if (earlier_list(id) != NO_SITE) add_order(id, Order::Earlier);
        for (Order order : {Order::Random, Order::Distinct, Order::Symmetric, Order::Ascending,
                            Order::CountUp, Order::Highest, Order::Lowest}) {
            add_order(id, order);
        }
        const long long letters = std::min<size_t>(strlen(site.letters.data()), 10);
        for (long long i = 0; i < letters; i++) add_order(id, Order::EachOnce, i);
        for (long long i = 1; i < letters; i++) add_order(id, Order::Constant, i);
    }

    // Ties a number, or a text's length, to an earlier read.
    void add_relations(int id) {
        const bool is_text = type(id) == SiteType::Text;
        if (!is_text && type(id) != SiteType::Number) return;
        Rule rule = plan.rules[id];
        rule.is_halved = false;
        if (is_text && rule.other != NO_SITE) {
            rule.other = NO_SITE;
            add(id, rule);
        }
        for (int other : suspects) {
            if (other >= id || (!is_text && type(other) == SiteType::Text)) continue;
            rule.other = other;
            if (is_text) {
                // This is tried first, or a size of 1 could be made to fit a short text.
                keeping_sizes.insert(keeping_sizes.begin() + length_ties++, {id, rule});
                continue;
            }
            for (Order order : {Order::Below, Order::Above, Order::Equal}) {
                rule.order = order;
                add(id, rule);
            }
        }
    }

    void add_caps(int id) {
        if (type(id) == SiteType::Peek || type(id) == SiteType::Character) return;
        const Usage& usage = failure.usage[id];
        const bool is_negative = usage.largest < 0 && usage.largest > LLONG_MIN;
        const long long now = is_negative ? -usage.largest : std::max(usage.largest, 0LL);
        std::set<long long, std::greater<>> caps{now - 1, now / 2, now / 10, now / 1000, 2, 1};
        caps.insert(static_cast<long long>(std::sqrt(now)));
        if (now > 0) caps.insert(1LL << (63 - __builtin_clzll(now)));
        const int size = layouts[id].counted_by;
        const long long count = size == NO_SITE ? 1 : std::max(failure.usage[size].last, 1LL);
        caps.insert(now / count);
        for (long long number : mentioned_numbers(failure)) caps.insert({number, number / count});

        for (long long cap : caps) {
            // A text may also be too short, since its first cap is a guess.
            const bool is_guess = type(id) == SiteType::Text && plan.rules[id].cap != NO_CAP;
            const bool is_new = cap < now || (is_guess && cap > now && cap <= usage.high);
            if (!is_new || cap < std::max(usage.low, 1LL)) continue;
            Rule rule = plan.rules[id];
            rule.cap = cap;
            if (type(id) == SiteType::Text) rule.other = NO_SITE;
            rule.is_halved = false;
            add(id, rule);
        }
    }
};

}  // namespace boundary
