#pragma once

#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

namespace battleship {

using Seed = std::uint64_t;

/// SplitMix64 with its own mappings, because the standard ones differ between libraries.
class Random {
public:
    explicit constexpr Random(Seed seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    /// From 0 to `bound` - 1. With a bound this small the bias is under one part in 2^32.
    constexpr int below(int bound) {
        return static_cast<int>(next() % static_cast<unsigned>(bound));
    }
    constexpr int between(int low, int high) { return low + below(high - low + 1); }
    constexpr bool coinToss() { return (next() >> 63) != 0; }
    /// From 0 up to, but not including, 1.
    constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    template <typename List>
    auto pick(const List& list) {
        return list[below(static_cast<int>(std::size(list)))];
    }

    template <typename T>
    void shuffle(std::vector<T>& list) {
        for (int size = static_cast<int>(list.size()); size > 1; --size) {
            std::swap(list[size - 1], list[below(size)]);
        }
    }

private:
    std::uint64_t state_;
};

/// Every use of chance has a stream of its own, so that none disturbs or reveals another.
enum class Stream {
    CoinToss,
    BlueFleet,
    RedFleet,
    BlueShots,
    RedShots,
    Shuffle,
    Remarks,
    Effects,
    Rematch,
    Menu,
    Forecast,
    Islands,
    Weapons,
    Weather,
    Scouting,
    DailyHunt,
    Tournament,
};

/// The seed of the `index`th draw of a stream. Feeding the input forward makes it one-way: a
/// shooter cannot run its seed back to the match's, and from there to the fleet's.
constexpr Seed deriveSeed(Seed seed, Stream stream, std::uint64_t index = 0) {
    for (const std::uint64_t part : {static_cast<std::uint64_t>(stream), index}) {
        seed += Random(seed ^ Random(part).next()).next();
    }
    return seed;
}

}  // namespace battleship
