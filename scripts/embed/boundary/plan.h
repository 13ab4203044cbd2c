// A plan says how each site chooses its values. A plan and a validator determine an input.
#pragma once

#include <climits>

#include "trace.h"

namespace boundary {

enum class Order {
    Highest,
    Lowest,
    Middle,
    Random,
    Ascending,   // spread over the whole range
    Descending,
    Split,       // the first half highest, the second half lowest
    Distinct,    // random, with no repeat
    CountUp,     // from the lowest, in steps of one
    CountDown,
    Constant,    // Rule::constant
    Probe,       // small, for the survey; Rule::constant less than usual
    EachOnce,    // choice Rule::constant everywhere, but each other choice once, as in a maze
    Symmetric,   // a matrix with zeros on its diagonal
    Diagonal,    // a grid that falls away from its first cell
    Periodic,    // the lowest and the highest in turn
    RunThenPeriodic,  // the same, after a long run of the highest
    Weight,      // what the edge on its line asks for

    // Next to the last value of Rule::other.
    Equal,
    Above,
    Below,

    // These choose for Layout::partner too.
    Widest,
    Interval,
    Matching,  // no value is used twice
    Path,
    PathDown,
    Star,
    Layered,  // every edge between each layer and the next
    ParallelToHub,  // ever shorter edges to a vertex that has very many edges out
    DetoursToHub,   // the same with no repeated edge: each way there has a vertex of its own
    Acyclic,  // a random tree, then more edges, each from its lower end
    Graph,    // the same, with the further edges in either direction

    // For a text.
    Words,    // those that the validator compares it with
    Earlier,  // those that the nearest list above it holds
};

constexpr long long NO_CAP = LLONG_MAX;

struct Rule {
    Order order = Order::Random;
    long long constant = 0;
    int other = NO_SITE;     // for a text, the site that gives its length
    long long cap = NO_CAP;  // on a number's magnitude, a text's length or a loop's rounds
    bool is_halved = false;  // a text has half the length that `other` gives
    bool changes_last = false;  // the last item of a list, or letter of a text, is a little higher
    std::string alphabet;    // the letters that a text prefers
    bool is_capitalised = false;  // its first letter is a capital, as a name's is
};

enum class Role {
    Value,      // repeats
    Parameter,  // is read once
    Size,       // decides how much is read
    CaseCount,  // a size, each of whose cases has sizes of its own
    Kind,       // a small code that starts a line
    Edge,       // the first of two vertices
    Range,      // the first of two indices
    Interval,   // the first of two values that must be in order
};

// A site's part in the format, as the survey found it.
struct Layout {
    Role role = Role::Value;
    int counted_by = NO_SITE;    // the innermost size that decides how often it is read
    long long usual_reads = 1;   // where no size does
    int indexes = NO_SITE;       // the earlier read that its upper bound depends on
    int partner = NO_SITE;       // the second of a pair
    int partner_reach = 0;       // how far the partner's upper bound exceeds its own
    int loop = NO_SITE;          // counts the rounds of the loop that this site starts
    long long sentinel = 0;      // ends that loop
    std::string sentinel_word;

    bool is_index() const { return indexes != NO_SITE; }
};

struct Plan {
    std::array<Rule, MAX_SITES> rules;
    long long size_limit = NO_CAP;
    long long case_limit = NO_CAP;
    long long byte_limit = MAX_BYTES;
    uint64_t seed = 1;
    bool is_probe = false;  // goes on past failed conditions
};

inline std::array<Layout, MAX_SITES> layouts;

inline bool is_partner(int id) {
    return std::any_of(layouts.begin(), layouts.end(),
                       [&](const Layout& layout) { return layout.partner == id; });
}

// The nearest site above a text that reads a list of texts.
inline int earlier_list(int text) {
    for (int id = text - 1; id >= 0; id--) {
        const bool is_list = layouts[id].role == Role::Value && layouts[id].usual_reads > 1;
        const bool is_apart = layouts[id].counted_by != layouts[text].counted_by;
        if (shared->sites[id].type == SiteType::Text && is_list && is_apart) return id;
    }
    return NO_SITE;
}

// A number that gives a text's length is a size too, which only the plan can tell.
inline bool is_size(const Plan& plan, int site) {
    if (shared->sites[site].type == SiteType::Text) return false;
    for (int text = 0; text < shared->site_count; text++) {
        if (shared->sites[text].type == SiteType::Text && plan.rules[text].other == site) {
            return true;
        }
    }
    return layouts[site].role == Role::Size || layouts[site].role == Role::CaseCount;
}

}  // namespace boundary
