// The shapes, and the plan that each would follow if the validator had no conditions.
#pragma once

#include "parts.h"

namespace boundary {

enum class Extent { Smallest, Largest, ManyCases };

// What a format must have for a shape to be worth a run.
enum class Needs { Nothing, TestCases, LongText, TwoListsOrLongText, WeightedGraph, GraphOrGrid, Names };

struct Shape {
    const char* name;
    Extent extent;
    Needs needs;
    Order values, edges, ranges, kinds;
};

constexpr Shape SHAPES[] = {
    {"smallest", Extent::Smallest, Needs::Nothing,
     Order::Lowest, Order::Path, Order::Lowest, Order::CountDown},
    {"highest", Extent::Largest, Needs::Nothing,
     Order::Highest, Order::Path, Order::Widest, Order::Random},
    {"random", Extent::Largest, Needs::Nothing,
     Order::Random, Order::Graph, Order::Interval, Order::Random},
    {"descending", Extent::Largest, Needs::Nothing,
     Order::Descending, Order::PathDown, Order::Widest, Order::Random},
    {"ascending", Extent::Largest, Needs::Nothing,
     Order::Ascending, Order::Path, Order::Widest, Order::Ascending},
    {"lowest", Extent::Largest, Needs::Nothing,
     Order::Lowest, Order::Star, Order::Widest, Order::Random},
    {"split", Extent::Largest, Needs::Nothing,
     Order::Split, Order::Acyclic, Order::Interval, Order::CountUp},
    {"last-differs", Extent::Largest, Needs::TwoListsOrLongText,
     Order::Lowest, Order::Path, Order::Widest, Order::Random},
    {"periodic", Extent::Largest, Needs::LongText,
     Order::Periodic, Order::Path, Order::Widest, Order::Random},
    {"run-then-periodic", Extent::Largest, Needs::LongText,
     Order::RunThenPeriodic, Order::Path, Order::Widest, Order::Random},
    {"relaxations", Extent::Largest, Needs::WeightedGraph,
     Order::Random, Order::ParallelToHub, Order::Interval, Order::Random},
    {"layered", Extent::Largest, Needs::GraphOrGrid,
     Order::Diagonal, Order::Layered, Order::Widest, Order::Random},
    {"repeats", Extent::Largest, Needs::Names,
     Order::Random, Order::Graph, Order::Interval, Order::Random},
    {"many", Extent::ManyCases, Needs::TestCases,
     Order::Random, Order::Graph, Order::Interval, Order::Random},
};

inline bool has_place_for(const Shape& shape, const Trace& usual) {
    const auto count = [](const std::function<bool(int)>& is_wanted) {
        int found = 0;
        for (int id = 0; id < shared->site_count; id++) found += is_wanted(id);
        return found;
    };
    const int long_texts = count([&](int id) { return is_long_text(id, usual); });
    const int grids = count([&](int id) { return is_grid(id, usual); });
    switch (shape.needs) {
        case Needs::Nothing: break;
        case Needs::TestCases: return count([](int id) { return layouts[id].role == Role::CaseCount; });
        case Needs::LongText: return long_texts > 0;
        case Needs::TwoListsOrLongText: return count(is_list) > 1 || long_texts > 0;
        case Needs::WeightedGraph: return count(is_weight) > 0;
        case Needs::GraphOrGrid: return count(is_graph) > 0 || grids > 0;
        case Needs::Names: return count(is_name_query) > 0;
    }
    return true;
}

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

inline bool is_of_graphs(const Shape& shape) {
    return shape.needs == Needs::WeightedGraph || shape.needs == Needs::GraphOrGrid;
}

// The first parameter is often a size that only the output shows, as in a counting problem. The
// others vary: with all at their highest, `a % b` is 0 and a window is the whole array.
inline Order parameter_order(const Shape& shape, int id) {
    // Two with the same bounds may be the ends of a range, or of a path through the whole graph.
    const bool is_across = shape.values == Order::Ascending || is_of_graphs(shape);
    const bool is_apart = is_across || (layouts[id].is_index() && shape.edges == Order::Path);
    if (is_apart && layouts[id].partner != NO_SITE) return Order::Widest;
    if (is_across && layouts[id].is_index()) return Order::Lowest;
    if (id == 0) return Order::Highest;
    if (shape.values == Order::Random || shape.values == Order::Lowest) return shape.values;
    if (shape.values == Order::Split) return Order::Middle;
    return Order::Highest;
}

inline Order first_order(const Shape& shape, int id, const Trace& usual) {
    const Role role = layouts[id].role;
    if (role == Role::Kind) return shape.kinds;
    if (role == Role::Edge) return shape.edges;
    if (shape.extent == Extent::Smallest) return Order::Lowest;
    if (role == Role::Range) return shape.ranges;
    if (role == Role::Interval && shape.values == Order::Random) return Order::Interval;
    if (role == Role::Size || role == Role::CaseCount) return Order::Highest;
    if (is_of_graphs(shape) && is_weight(id)) return Order::Weight;
    if (shape.needs == Needs::Names && is_name_query(id)) return Order::Earlier;
    if (shape.values == Order::Diagonal && !is_grid(id, usual) && role == Role::Value) {
        return Order::Highest;
    }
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
    if (!rule.changes_last || rule.other != NO_SITE) return;
    for (int earlier = 0; earlier < id; earlier++) {
        if (!is_long_text(earlier, usual)) continue;
        rule.other = earlier;
        rule.is_halved = true;
    }
}

inline Plan first_plan(const Shape& shape, const Trace& usual) {
    Plan plan;
    // Judges rarely send many cases that are all large, even where the statement allows it.
    plan.case_limit = 1;
    for (int id = 0; id < MAX_SITES; id++) {
        Rule& rule = plan.rules[id];
        rule.order = first_order(shape, id, usual);
        const bool is_row = is_list(id) || is_long_text(id, usual);
        rule.changes_last = shape.needs == Needs::TwoListsOrLongText && is_row;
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
