// The two numbers that each order gives for an edge or a range.
#pragma once

#include "numbers.h"

namespace boundary {

struct Pair {
    long long first, second;
    // An edge's weight: so far above the lowest, or if negative, counted back from the highest.
    long long weight = 0;
};

// The pairs of different vertices, in order: (0, 1), (0, 2), (1, 2), (0, 3) and so on.
inline Pair nth_pair(long long number) {
    long long upper = static_cast<long long>(std::sqrt(2.0 * number)) + 2;
    while (upper * (upper - 1) / 2 > number) upper--;
    return {number - upper * (upper - 1) / 2, upper};
}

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
        const Pair ends = nth_pair(pair);
        const bool is_tree_edge = parent(ends.second) == ends.first;
        if (is_tree_edge && turn < pairs) {
            skipped++;
            continue;
        }
        const bool is_flipped = order == Order::Graph && !is_tree_edge && scramble(pair) % 2;
        const bool is_reused = order != Order::Acyclic && turn / pairs % 2;
        return is_flipped != is_reused ? Pair{ends.second, ends.first} : ends;
    }
}

// The first and the last vertex are layers of their own. Each round joins every vertex to one more
// of the layer before it, and the layers are as narrow as the number of edges allows.
inline Pair layered_edge(long long vertices, long long edges, long long index, long long& skipped) {
    const long long inner = vertices - 2;
    long long width = std::clamp(edges / inner, 2LL, inner);
    while (2 * width < inner && width * (inner - width + 1) < edges) width++;
    while (true) {
        const long long round = (index + skipped) / (vertices - 1) % width;
        const long long to = (index + skipped) % (vertices - 1) + 1;
        const long long layer = to > inner ? (inner - 1) / width + 1 : (to - 1) / width;
        const long long first = layer == 0 ? 0 : (layer - 1) * width + 1;
        const long long size = layer == 0 ? 1 : std::min(width, inner + 1 - first);
        if (round < size) return {first + (to + round) % size, to};
        skipped++;
    }
}

// The hub is vertex 1. Each way to it from vertex 0 is shorter than the one found before it, and its
// edges out are so long that a search is not over before it has met them all.
inline Pair hub_edge(Order order, long long vertices, long long edges, long long index) {
    constexpr long long HIGHEST = -1;
    const long long others = vertices - 2;
    if (order == Order::ParallelToHub) {
        const long long ways = std::max(edges - std::max(edges / 2, others), 1LL);
        if (index < ways) return {0, 1, HIGHEST - index};
        return {1, 2 + (index - ways) % others, HIGHEST};
    }
    const long long ways = std::clamp(edges - others, 1LL, others / 2);
    if (index < ways) return {0, 2 + index, index};
    if (index < 2 * ways) return {2 + index - ways, 1, HIGHEST - 2 * (index - ways)};
    if (index < ways + others) return {1, 2 + index - ways, HIGHEST};
    const Pair rest = nth_pair((index - ways - others) % (others * (others - 1) / 2));
    return {2 + rest.first, 2 + rest.second, HIGHEST};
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
        const auto [lower, upper] = std::minmax({item(2 * slot.index), item(2 * slot.index + 1)});
        return {lower, upper};
    }
    const long long vertices = std::min<Wide>(slot.width(), INT_MAX);
    const bool has_hub = order == Order::ParallelToHub || order == Order::DetoursToHub;
    Pair edge;
    if (order == Order::Layered && vertices >= 4) {
        edge = layered_edge(vertices, slot.count, slot.index, skipped);
    } else if (has_hub && vertices >= 4) {
        edge = hub_edge(order, vertices, slot.count, slot.index);
    } else {
        edge = choose_edge(order, vertices, slot.index, skipped, slot.seed);
    }
    if (order == Order::PathDown) return {slot.high - edge.first, slot.high - edge.second};
    return {slot.low + edge.first, slot.low + edge.second, edge.weight};
}

}  // namespace boundary
