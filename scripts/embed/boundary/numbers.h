// The numbers that each order gives, one at a time.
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
    long long diagonal = 0;  // its row plus its column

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

// Very many paths lead downhill. A grid of a few codes is left open instead, but for a start.
inline long long diagonal_entry(const Slot& slot) {
    constexpr long long CODES = 10;
    if (slot.width() <= CODES) return slot.clamp(slot.diagonal == 0);
    return slot.clamp(Wide(slot.high) - slot.diagonal);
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
        case Order::Diagonal: return diagonal_entry(slot);
        case Order::RunThenPeriodic:
            if (slot.index <= slot.count / 3) return slot.high;
            return (slot.index - slot.count / 3) % 2 ? slot.low : slot.high;
        case Order::Periodic: return slot.index % 2 ? slot.high : slot.low;
        case Order::Probe:
            return slot.clamp(Wide(slot.clamp(Wide(slot.clamp(1)) + PROBE_SIZE)) - constant);
        default: return rng.between(slot.low, slot.high);
    }
}

}  // namespace boundary
