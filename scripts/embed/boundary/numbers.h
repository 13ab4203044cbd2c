// The numbers that each order gives: one at a time, or two for an edge or a range.
#pragma once

#include <cmath>
#include <utility>

#include "plan.h"
#include "random.h"

namespace boundary {

// One value to be chosen: item `index` of a list of about `count`.
struct Slot {
    long long low, high;
    long long index, count;
    uint64_t seed;

    Wide width() const { return Wide(high) - low + 1; }
    long long clamp(Wide value) const { return std::clamp<Wide>(value, low, high); }
};

// Spreads a list evenly from 0 to width-1, with no repeat if there is room.
inline Wide rise(const Slot& slot) {
    const long long index = slot.index % slot.count;
    if (slot.width() <= slot.count) {
        return index * static_cast<long long>(slot.width()) / slot.count;
    }
    return (slot.width() - 1) * index / std::max(slot.count - 1, 1LL);
}

inline long long symmetric_entry(const Slot& slot) {
    const long long row = slot.index / slot.count % slot.count;
    const long long column = slot.index % slot.count;
    if (row == column) return slot.clamp(0);
    // The upper half of the range keeps the triangle inequality.
    const uint64_t bits = scramble(std::min(row, column) * slot.count + std::max(row, column));
    return slot.high - scale(bits, slot.high > 1 ? (slot.width() + 1) / 2 : slot.width());
}

inline long long choose_number(Order order, long long constant, const Slot& slot, Rng& rng) {
    constexpr long long PROBE_SIZE = 10;
    switch (order) {
        case Order::Highest: return slot.high;
        case Order::Lowest: return slot.low;
        case Order::Middle: return slot.low + slot.width() / 2;
        case Order::Ascending: return slot.low + rise(slot);
        case Order::Descending: return slot.high - rise(slot);
        case Order::Split: return slot.index % slot.count * 2 < slot.count ? slot.high : slot.low;
        case Order::Distinct: return slot.low + Wide(shuffled(slot.index, slot.width(), slot.seed));
        case Order::CountUp: return slot.low + slot.index % slot.width();
        case Order::CountDown: return slot.high - slot.index % slot.width();
        case Order::Constant: return slot.clamp(constant);
        case Order::EachOnce:
            return slot.clamp(Wide(slot.low) + (slot.index < slot.width() ? slot.index : constant));
        case Order::Symmetric: return symmetric_entry(slot);
        case Order::Probe:
            return slot.clamp(Wide(slot.clamp(Wide(slot.clamp(1)) + PROBE_SIZE)) - constant);
        default: return rng.between(slot.low, slot.high);
    }
}

using Pair = std::pair<long long, long long>;

// Edge `index` of a graph on 0..vertices-1. A spanning tree comes first, so that the graph is
// connected. Then come the other pairs, and only when they run out is one used again, reversed.
// `skipped` counts the pairs passed over because the tree has them.
inline Pair choose_edge(Order order, long long vertices, long long index, long long& skipped,
                        uint64_t seed) {
    const auto parent = [&](long long child) -> long long {
        if (order == Order::Star) return 0;
        if (order == Order::Path || order == Order::PathDown) return child - 1;
        return scale(scramble(seed + child), child);
    };
    if (index < vertices - 1) return {parent(index + 1), index + 1};

    const long long pairs = vertices * (vertices - 1) / 2;
    while (true) {
        const long long turn = index - (vertices - 1) + skipped;
        const long long pair = shuffled(turn, pairs, seed);
        long long upper = static_cast<long long>(std::sqrt(2.0 * pair)) + 2;
        while (upper * (upper - 1) / 2 > pair) upper--;
        const long long lower = pair - upper * (upper - 1) / 2;
        const bool is_tree_edge = parent(upper) == lower;
        if (is_tree_edge && turn < pairs) {
            skipped++;
            continue;
        }
        const bool is_flipped = order == Order::Graph && !is_tree_edge && scramble(pair) % 2;
        const bool is_reused = order != Order::Acyclic && turn / pairs % 2;
        return is_flipped != is_reused ? Pair{upper, lower} : Pair{lower, upper};
    }
}

inline bool is_pair_order(Order order) { return order >= Order::Widest && order <= Order::Graph; }

inline Pair choose_pair(Order order, const Slot& slot, long long& skipped, Rng& rng) {
    if (order == Order::Widest || slot.low == slot.high) return {slot.low, slot.high};
    if (order == Order::Interval) {
        const long long first = rng.between(slot.low, slot.high - 1);
        const long long second = rng.between(slot.low, slot.high - 1);
        return {std::min(first, second), std::max(first, second) + 1};
    }
    if (order == Order::Matching) {
        const auto item = [&](long long index) {
            return slot.clamp(slot.low + Wide(shuffled(index, slot.width(), slot.seed)));
        };
        return std::minmax({item(2 * slot.index), item(2 * slot.index + 1)});
    }
    const long long vertices = std::min<Wide>(slot.width(), INT_MAX);
    const auto [from, to] = choose_edge(order, vertices, slot.index, skipped, slot.seed);
    if (order == Order::PathDown) return {slot.high - from, slot.high - to};
    return {slot.low + from, slot.low + to};
}

}  // namespace boundary
