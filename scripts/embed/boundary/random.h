// Seeded randomness that is the same with every compiler, as <random>'s distributions are not.
#pragma once

#include <algorithm>
#include <cstdint>

namespace boundary {

// Wide enough for the width of any range of `long long`.
using Wide = __int128;

// The finalizer of SplitMix64.
inline uint64_t scramble(uint64_t bits) {
    bits += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

// Maps random bits to 0..count-1, for a count of up to 2^64.
inline Wide scale(uint64_t bits, Wide count) {
    return static_cast<Wide>(static_cast<unsigned __int128>(count) * bits >> 64);
}

class Rng {
public:
    explicit Rng(uint64_t seed = 0) : state(scramble(seed)) {}

    long long between(long long low, long long high) {
        return static_cast<long long>(low + scale(scramble(state++), Wide(high) - low + 1));
    }

    template <class List>
    auto pick(const List& list) {
        return list[between(0, list.size() - 1)];
    }

private:
    uint64_t state;
};

// Item `index` of a fixed shuffle of 0..count-1, in constant memory: a bijection on the next power
// of two, repeated until it lands in range.
inline uint64_t shuffled(uint64_t index, Wide count, uint64_t seed) {
    int bits = 2;
    while ((Wide(1) << bits) < count) bits++;
    const uint64_t mask = static_cast<uint64_t>((Wide(1) << bits) - 1);
    if (index >= count) index %= static_cast<uint64_t>(count);
    do {
        for (int round = 0; round < 3; round++) {
            const uint64_t key = scramble(seed * 3 + round);
            index = (index * (key | 1) + (key >> 32)) & mask;
            index ^= index >> (bits / 2);
        }
    } while (index >= count);
    return index;
}

}  // namespace boundary
