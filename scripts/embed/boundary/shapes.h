// The shapes, and the plan that each would follow if the validator had no conditions.
#pragma once

#include "pattern.h"
#include "plan.h"

namespace boundary {

enum class Extent { Smallest, Largest, ManyCases };

struct Shape {
    const char* name;
    Extent extent;
    Order values, edges, ranges, kinds;
};

constexpr Shape SHAPES[] = {
    {"smallest", Extent::Smallest, Order::Lowest, Order::Path, Order::Lowest, Order::CountDown},
    {"highest", Extent::Largest, Order::Highest, Order::Path, Order::Widest, Order::Random},
    {"random", Extent::Largest, Order::Random, Order::Graph, Order::Interval, Order::Random},
    {"descending", Extent::Largest, Order::Descending, Order::PathDown, Order::Widest,
     Order::Random},
    {"ascending", Extent::Largest, Order::Ascending, Order::Path, Order::Widest, Order::Ascending},
    {"lowest", Extent::Largest, Order::Lowest, Order::Star, Order::Widest, Order::Random},
    {"split", Extent::Largest, Order::Split, Order::Acyclic, Order::Interval, Order::CountUp},
    {"many", Extent::ManyCases, Order::Random, Order::Graph, Order::Interval, Order::Random},
};

// For a text or a loop that no condition bounds.
constexpr long long MODEST_SIZE = 100;

// The nearest earlier number that has the bound of this text's length, as `n` has for
// `[a-z]{1,100}` after `readInt(1, 100)`. The validator probably wants the two equal.
inline int likely_length(int text, const Trace& usual) {
    for (int id = text - 1; id >= 0; id--) {
        const Role role = layouts[id].role;
        const bool is_single = role == Role::Parameter || role == Role::Size;
        const bool is_before = id == text - 1 && usual.usage[text].high > 16;
        const bool has_same_bound = usual.usage[id].high == usual.usage[text].high;
        const bool is_number = shared->sites[id].type == SiteType::Number;
        const bool may_count = is_number && role != Role::CaseCount;
        if (may_count && has_same_bound && (is_single || is_before)) return id;
    }
    return NO_SITE;
}

// The first parameter is often a size that only the output shows, as in a counting problem. The
// others vary: with all at their highest, `a % b` is 0 and a window is the whole array.
inline Order parameter_order(const Shape& shape, int id) {
    // Two lone numbers may be the ends of a range, which is widest when they ascend.
    const bool is_lone_pair = shared->site_count == 2 && layouts[1].role == Role::Parameter;
    if (id == 0 && is_lone_pair && shape.values == Order::Ascending) return Order::Lowest;
    if (id == 0) return Order::Highest;
    if (shape.values == Order::Random || shape.values == Order::Lowest) return shape.values;
    if (shape.values == Order::Split) return Order::Middle;
    // An ascending path starts at the lowest vertex.
    if (shape.values == Order::Ascending && layouts[id].is_index) return Order::Lowest;
    return Order::Highest;
}

inline Order first_order(const Shape& shape, int id) {
    const Role role = layouts[id].role;
    if (role == Role::Kind) return shape.kinds;
    if (role == Role::Edge) return shape.edges;
    if (shape.extent == Extent::Smallest) return Order::Lowest;
    if (role == Role::Range) return shape.ranges;
    if (role == Role::Interval && shape.values == Order::Random) return Order::Interval;
    if (role == Role::Size || role == Role::CaseCount) return Order::Highest;
    const bool is_number = shared->sites[id].type == SiteType::Number;
    return role == Role::Parameter && is_number ? parameter_order(shape, id) : shape.values;
}

inline void plan_text(Plan& plan, const Shape& shape, int id, const Trace& usual) {
    Rule& rule = plan.rules[id];
    rule.other = likely_length(id, usual);
    if (rule.other != NO_SITE && shape.extent != Extent::Smallest) {
        plan.rules[rule.other].order = Order::Highest;
    }
    if (usual.usage[id].high >= UNBOUNDED) rule.cap = MODEST_SIZE;
    if (shape.extent == Extent::Smallest) rule.cap = 1;

    // A naive search for one text in another is slowest when the second is half as long.
    const bool is_second =
        id == 1 && shared->site_count == 2 && layouts[id].role == Role::Parameter;
    if (is_second && shape.values == Order::Lowest && shared->sites[0].type == SiteType::Text) {
        rule.other = 0;
        rule.is_halved = true;
    }
}

inline Plan first_plan(const Shape& shape, const Trace& usual) {
    Plan plan;
    // Judges rarely send many cases that are all large, even where the statement allows it.
    plan.case_limit = 1;
    for (int id = 0; id < MAX_SITES; id++) {
        Rule& rule = plan.rules[id];
        rule.order = first_order(shape, id);
        if (shared->sites[id].type == SiteType::Text) plan_text(plan, shape, id, usual);
        if (shared->sites[id].type == SiteType::Loop) {
            rule.cap = shape.extent == Extent::Smallest ? 1 : MODEST_SIZE;
        }
        // An empty list is a case that judges seldom send.
        if (shape.extent == Extent::Smallest && is_size(plan, id)) {
            rule.order = Order::Constant;
            rule.constant = 1;
        }
    }
    return plan;
}

}  // namespace boundary
