// The parts of a format that some shapes need, as the survey's layouts show them.
#pragma once

#include "pattern.h"
#include "plan.h"

namespace boundary {

inline bool is_of_type(int id, SiteType type) { return shared->sites[id].type == type; }

// Numbers that fill a line, or have one each.
inline bool is_list(int id) {
    const Site& site = shared->sites[id];
    const bool is_alone = !site.is_ever_mid_line && !site.is_ever_followed;
    const bool is_value = is_of_type(id, SiteType::Number) && layouts[id].role == Role::Value;
    return is_value && (site.is_ever_repeated || is_alone);
}

// Numbers that fill several lines for each time that their size is read.
inline bool is_grid(int id, const Trace& usual) {
    const int size = layouts[id].counted_by;
    if (size == NO_SITE || !is_list(id) || !shared->sites[id].is_ever_repeated) return false;
    return usual.usage[id].reads / usual.usage[size].reads / 4 > usual.usage[size].last;
}

// One that may be too long for work in the square of its length, and is no row of a grid.
inline bool is_long_text(int id, const Trace& usual) {
    constexpr long long LONG = 5000;
    const bool may_be_long = usual.usage[id].high >= LONG || layouts[id].is_index();
    const bool is_few = layouts[id].role == Role::Parameter || layouts[id].counted_by == NO_SITE;
    return is_of_type(id, SiteType::Text) && may_be_long && is_few;
}

// The first end of edges that have a count of their own, as a tree's do not.
inline bool is_graph(int id) {
    return layouts[id].role == Role::Edge && layouts[id].counted_by != layouts[id].indexes;
}

inline bool is_weight(int id) {
    const int previous = shared->sites[id].previous;
    for (int edge = 0; edge < id && previous != NO_SITE; edge++) {
        if (is_graph(edge) && layouts[edge].partner == previous) return is_of_type(id, SiteType::Number);
    }
    return false;
}

inline bool is_name_query(int id) {
    const bool is_value = is_of_type(id, SiteType::Text) && layouts[id].role == Role::Value;
    return is_value && earlier_list(id) != NO_SITE;
}

}  // namespace boundary
