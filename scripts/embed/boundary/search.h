// Looks for a valid plan near a shape's first one, and then makes its input as large as it can.
#pragma once

#include "repairs.h"
#include "shapes.h"

namespace boundary {

struct Found {
    Plan plan;
    Trace trace;
    std::string input;
    bool is_cut_short = false;  // the budget ended before the input stopped growing
    std::set<int> unbounded = {};  // the texts and loops whose bound the validator does not give
};

class Search {
public:
    explicit Search(Runner& runner) : runner(runner) {}

    std::optional<Found> run(const Shape& shape, const Plan& first) {
        switch (shape.extent) {
            case Extent::Smallest: repair(first, HALF); break;
            case Extent::Largest: find_largest(first); break;
            case Extent::ManyCases: find_many_cases(first); break;
        }
        if (found) {
            found->is_cut_short = !runner.is_within(WHOLE);
            found->unbounded = unbounded;
        }
        return std::move(found);
    }

private:
    static constexpr Budget WHOLE{90'000'000, 5.0};
    static constexpr Budget MOST{45'000'000, 3.0};
    static constexpr Budget HALF{25'000'000, 2.5};
    static constexpr Budget REHEARSAL{12'000'000, 1.0};
    static constexpr double DIRECT_SECONDS = 4.0;
    static constexpr long long REHEARSAL_SIZE = 24;
    static constexpr long long MANY_CASES_BYTES = 4'000'000;

    Runner& runner;
    Rng rng;
    std::optional<Found> found;  // the last valid attempt
    std::set<int> unbounded;

    Attempt attempt(const Plan& plan, Budget budget) {
        const Attempt result = runner.run(plan, budget);
        if (result.is_valid) {
            found = Found{plan, result.trace, std::string(shared->input, result.trace.bytes)};
        }
        return result;
    }

    static bool is_overgrown(const Attempt& attempt) {
        return attempt.trace.is_too_large || attempt.is_too_slow;
    }

    void find_largest(const Plan& first) {
        const Attempt direct = attempt(first, runner.after({0, DIRECT_SECONDS}));
        if (!direct.is_valid) {
            // Attempts are cheap on a small input, and most repairs carry over to a large one.
            const Plan rehearsed = rehearse(first);
            if (is_overgrown(direct) || !repair(at_full_size(rehearsed, first), MOST)) {
                if (!found) return;
                raise(NO_CAP, [](Plan& plan) -> long long& { return plan.size_limit; });
                turn_limit_into_caps(found->plan);
            }
        }
        raise_caps();
    }

    void find_many_cases(Plan plan) {
        plan.byte_limit = MANY_CASES_BYTES;
        plan.case_limit = 2;
        plan = at_full_size(rehearse(plan), plan);
        if (!found) return;
        // The cases shrink only as far as it takes for all of them to fit.
        plan.case_limit = NO_CAP;
        for (long long limit : {NO_CAP, REHEARSAL_SIZE, 4LL, 2LL, 1LL}) {
            plan.size_limit = limit;
            if (attempt(plan, MOST).is_valid) break;
        }
        raise(NO_CAP, [](Plan& plan) -> long long& { return plan.case_limit; });
        raise(NO_CAP, [](Plan& plan) -> long long& { return plan.size_limit; });
    }

    Plan rehearse(Plan plan) {
        plan.size_limit = REHEARSAL_SIZE;
        return repair(plan, runner.after(REHEARSAL)) ? found->plan : plan;
    }

    // A cap that a small input needed says little about a large one.
    static Plan at_full_size(Plan plan, const Plan& first) {
        plan.size_limit = NO_CAP;
        for (int id = 0; id < shared->site_count; id++) {
            if (!is_size(plan, id)) continue;
            Rule& rule = plan.rules[id];
            rule.cap = first.rules[id].cap;
            if (rule.other == NO_SITE) rule.order = Order::Highest;
        }
        return plan;
    }

    // One size may have held back all the others. With a cap each, they can grow apart.
    static void turn_limit_into_caps(Plan& plan) {
        for (int id = 0; id < shared->site_count; id++) {
            if (is_size(plan, id) || shared->sites[id].type == SiteType::Text) {
                plan.rules[id].cap = std::min(plan.rules[id].cap, plan.size_limit);
            }
        }
        plan.size_limit = NO_CAP;
    }

    // Climbs from plan to plan, each time to one with which the validator gets further.
    bool repair(Plan plan, Budget budget) {
        Attempt current = attempt(plan, budget);
        while (!current.is_valid && runner.is_within(budget)) {
            const Repairs repairs(plan, current.trace);
            if (repairs.keeping_sizes.empty() && repairs.last_resorts.empty()) break;
            if (!climb(plan, current, repairs, budget)) wander(plan, current, repairs, budget);
        }
        return current.is_valid;
    }

    static Plan with(Plan plan, const Repair& repair) {
        plan.rules[repair.site] = repair.rule;
        return plan;
    }

    // Takes the first repair that reaches something new, or else the one that lasts longest.
    bool climb(Plan& plan, Attempt& current, const Repairs& repairs, Budget budget) {
        const Plan start = plan;
        const Trace before = current.trace;
        for (const auto* list : {&repairs.keeping_sizes, &repairs.last_resorts}) {
            for (const Repair& repair : *list) {
                if (!runner.is_within(budget)) return true;
                const Plan changed = with(start, repair);
                const Attempt next = attempt(changed, budget);
                if (is_overgrown(next)) continue;
                const bool is_new = next.is_valid || next.trace.coverage > before.coverage;
                const bool is_level = next.trace.coverage == before.coverage;
                if (is_new || (is_level && next.trace.steps > current.trace.steps)) {
                    plan = changed;
                    current = next;
                }
                if (is_new) return true;
            }
            if (current.trace.steps > before.steps + before.steps / 8) return true;
        }
        return current.trace.steps > before.steps;
    }

    // No single repair helps, so this tries a few at once, with other random values.
    void wander(Plan& plan, Attempt& current, const Repairs& repairs, Budget budget) {
        constexpr int TRIES = 300;
        std::vector<Repair> all = repairs.keeping_sizes;
        all.insert(all.end(), repairs.last_resorts.begin(), repairs.last_resorts.end());
        for (int i = 0; i < TRIES && runner.is_within(budget); i++) {
            Plan changed = plan;
            changed.seed = rng.between(0, INT_MAX);
            for (int changes = rng.between(1, 4); changes > 0; changes--) {
                Repair repair = rng.pick(all);
                if (i % 2) repair.rule.order = Order::Random;
                changed = with(changed, repair);
            }
            const Attempt next = attempt(changed, budget);
            if (next.is_valid || next.trace.coverage > current.trace.coverage) {
                plan = changed;
                current = next;
                return;
            }
        }
    }

    // Sizes go first, since they matter more than values and may compete with them.
    void raise_caps() {
        for (bool wants_size : {true, false}) {
            for (int id = 0; id < shared->site_count && runner.is_within(WHOLE); id++) {
                const Rule& rule = found->plan.rules[id];
                const bool is_text = shared->sites[id].type == SiteType::Text;
                if (rule.cap == NO_CAP || (is_text && rule.other != NO_SITE)) continue;
                if ((is_text || is_size(found->plan, id)) != wants_size) continue;
                if (layouts[id].role == Role::CaseCount) continue;
                const long long high = found->trace.usage[id].high;
                const bool is_open = (is_text || shared->sites[id].type == SiteType::Loop);
                const auto cap = [id](Plan& plan) -> long long& { return plan.rules[id].cap; };
                if (!is_open || high < UNBOUNDED || has_bound(id)) {
                    raise(high, cap);
                } else {
                    unbounded.insert(id);
                }
            }
        }
    }

    // Whether a condition limits a text or a loop that is otherwise unbounded.
    bool has_bound(int id) {
        Plan plan = found->plan;
        plan.rules[id].cap = UNBOUNDED;
        plan.byte_limit = std::min(found->trace.bytes + 4 * UNBOUNDED, MAX_BYTES);
        const Attempt result = runner.run(plan, WHOLE);
        return !result.is_valid && !is_overgrown(result);
    }

    // Bisects for the highest setting that is still valid. A bound that a failure mentions is
    // tried before the midpoint, and the last few percent are worth only cheap attempts.
    void raise(long long ceiling, const std::function<long long&(Plan&)>& setting) {
        const Budget for_precision = runner.after({3'000'000, WHOLE.seconds});
        long long good = setting(found->plan);
        long long bad = ceiling;
        long long next = ceiling == NO_CAP ? midpoint(good, bad) : ceiling;
        std::vector<long long> mentioned;
        while (good < next && runner.is_within(WHOLE)) {
            Plan plan = found->plan;
            setting(plan) = next;
            const long long bytes = found->trace.bytes;
            const Attempt result = attempt(plan, WHOLE);
            (result.is_valid ? good : bad) = next;
            if (!result.is_valid) mentioned = mentioned_numbers(result.trace);
            const bool has_no_effect = result.is_valid && result.trace.bytes == bytes;
            if (bad == NO_CAP && has_no_effect) return;
            if (bad - good < good / 8 && !runner.is_within(for_precision)) return;

            next = midpoint(good, bad);
            for (long long number : mentioned) {
                if (number > good && number < bad - 1) next = number;
                if (number == good && result.is_valid && good + 1 < bad) next = good + 1;
            }
        }
    }

    static long long midpoint(long long good, long long bad) {
        if (bad == NO_CAP) return good > NO_CAP / 8 ? good : good * 8;
        const auto geometric = static_cast<long long>(std::sqrt(1.0 * good * bad));
        return bad / 4 > good ? std::max(geometric, good + 1) : good + (bad - good) / 2;
    }
};

// Whether the sizes are as large as the validator allows. Conditions may hold a size under the bound
// of its read, but not under half of it. Where the input is only a few parameters, the one with the
// highest bound stands for its size.
inline bool is_at_bounds(const Shape& shape, const Found& found) {
    constexpr long long LONGEST_WORD = 64;
    const auto is_low = [&](int id) {
        const Usage& usage = found.trace.usage[id];
        const long long enough = found.is_cut_short ? usage.high : usage.high / 2;
        return usage.reads > 0 && usage.largest < enough;
    };
    if (shape.extent != Extent::Largest) return false;
    bool has_sizes = false;
    bool has_high_parameter = false;
    for (int id = 0; id < shared->site_count; id++) {
        const SiteType type = shared->sites[id].type;
        const Usage& usage = found.trace.usage[id];
        if (layouts[id].role == Role::CaseCount) continue;
        const bool is_text = type == SiteType::Text;
        const bool is_free_text = is_text && found.plan.rules[id].other == NO_SITE;
        if ((is_text || type == SiteType::Loop) && usage.high >= UNBOUNDED) {
            if (found.is_cut_short) return false;
            if (type == SiteType::Loop && usage.largest < 10) return false;
            has_sizes |= found.unbounded.count(id) == 0;
        } else if (is_size(found.plan, id) || (is_free_text && usage.high > LONGEST_WORD)) {
            if (is_low(id)) return false;
            has_sizes = true;
        } else {
            has_high_parameter |= layouts[id].role != Role::Parameter || !is_low(id);
        }
    }
    return has_sizes || (has_high_parameter && found.unbounded.empty());
}

}  // namespace boundary
