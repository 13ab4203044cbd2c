// Puts what the survey concluded, and the plan that was followed, into words.
#pragma once

#include "parts.h"

namespace boundary {

inline std::string name_of(int id) {
    const Site& site = shared->sites[id];
    if (site.type == SiteType::Loop) return "the loop";
    return site.name[0] ? site.name.data() : "read " + std::to_string(id + 1);
}

inline const char* in_words(Role role) {
    switch (role) {
        case Role::Value: return "a value in a list";
        case Role::Parameter: return "a parameter";
        case Role::Size: return "a size";
        case Role::CaseCount: return "the number of test cases";
        case Role::Kind: return "the kind of a command";
        case Role::Edge: return "one end of an edge";
        case Role::Range: return "one end of a range of indexes";
        case Role::Interval: return "one end of an interval";
    }
    return "";
}

inline void print_layouts(const Trace& usual) {
    for (int id = 0; id < shared->site_count; id++) {
        const Layout& layout = layouts[id];
        const Usage& usage = usual.usage[id];
        if (is_of_type(id, SiteType::Peek)) continue;
        const char* role = is_partner(id) ? "the second of a pair" : in_words(layout.role);
        std::string line = name_of(id) + ": " + (is_weight(id) ? "a weight" : role);
        line += is_of_type(id, SiteType::Text) ? ", a text whose length is from " : ", from ";
        line += std::to_string(usage.low);
        const bool is_open = !is_of_type(id, SiteType::Number) && usage.high >= UNBOUNDED;
        if (layout.is_index()) {
            line += " to a bound that follows " + name_of(layout.indexes);
        } else {
            line += is_open ? " up" : " to " + std::to_string(usage.high);
        }
        if (layout.counted_by != NO_SITE) line += ", counted by " + name_of(layout.counted_by);
        if (layout.partner != NO_SITE) line += ", paired with " + name_of(layout.partner);
        puts(line.c_str());
    }
}

// Which reads the validator's conditions took off the shape's own plan, and how far the sizes got.
inline void print_outcome(const Plan& first, const Plan& last, const Trace& trace) {
    for (int id = 0; id < shared->site_count; id++) {
        const Rule& rule = last.rules[id];
        const long long largest = trace.usage[id].largest;
        if (trace.usage[id].reads == 0) continue;
        if (is_size(last, id) || is_of_type(id, SiteType::Text) || rule.cap != NO_CAP) {
            const char* what = is_of_type(id, SiteType::Text) ? "the length of " : "";
            fprintf(stderr, "%s%s reaches %lld\n", what, name_of(id).c_str(), largest);
        }
        if (rule.order != first.rules[id].order) {
            fprintf(stderr, "%s leaves the shape, to pass a condition\n", name_of(id).c_str());
        }
    }
}

}  // namespace boundary
