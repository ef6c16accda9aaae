#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/ai/admiral/belief.hpp"

namespace battleship {

/// A bitboard of the cells that still matter, by their place in `FleetList::cells`.
struct Spots {
    static constexpr int capacity = 128;

    std::array<std::uint64_t, 2> words{};

    bool contains(int spot) const { return ((words[spot / 64] >> (spot % 64)) & 1U) != 0; }
    void insert(int spot) { words[spot / 64] |= std::uint64_t{1} << (spot % 64); }
    bool empty() const { return (words[0] | words[1]) == 0; }
    Spots operator|(const Spots& other) const {
        return {{words[0] | other.words[0], words[1] | other.words[1]}};
    }
    Spots operator-(const Spots& other) const {
        return {{words[0] & ~other.words[0], words[1] & ~other.words[1]}};
    }

    template <typename Visit>
    void forEach(const Visit& visit) const {
        for (int word = 0; word < 2; ++word) {
            for (std::uint64_t rest = words[word]; rest != 0; rest &= rest - 1)
                visit(word * 64 + std::countr_zero(rest));
        }
    }
};

/// Every fleet that is still possible, reduced to what is left to hit.
struct FleetList {
    struct Hull {
        Spots unhit;
        /// Two hulls that would be announced alike on sinking share this number, which is above 0.
        int announcement = 0;
    };
    struct Entry {
        Spots unhit;
        /// Places in `hulls`, one for each ship afloat.
        std::array<std::uint16_t, maxShips> hulls{};
        double weight = 0;
    };

    /// Nothing if there are more than `most` fleets, or none.
    static std::optional<FleetList> of(const Observation& seen, const PackingProblem& problem,
                                       const OpponentModel& model, const Belief& belief,
                                       const std::vector<Cell>& ranked, int most);

    /// The most promising first, which is how a playout settles ties.
    std::vector<Cell> cells;
    std::vector<Hull> hulls{};
    std::vector<Entry> fleets{};
};

}  // namespace battleship
