#pragma once

#include <algorithm>

#include "engine/ai/odds/fleet_walk.hpp"
#include "engine/ai/odds/lanes.hpp"
#include "engine/ai/odds/last_three.hpp"

namespace battleship {

/// Counts the ways to place four pieces whose options all weigh the same. Many options of one
/// are tried at once, each in a lane of the formula for the other three.
template <typename Number>
class LastFour {
public:
    explicit LastFour(const PackingProblem& problem) : problem_(problem), formula_(problem) {}

    static int passesFor(const PartFleet& part) {
        return (static_cast<int>(part.open[part.tightestPiece()].size()) + width - 1) / width;
    }

    /// Returns the ways to finish it, having credited the options that they use.
    double finish(const PartFleet& part, Count& count) {
        const int tried = part.tightestPiece();
        double total = 0;
        for (std::span<const int> rest = part.open[tried]; !rest.empty();) {
            const std::span<const int> options =
                rest.first(std::min<std::size_t>(width, rest.size()));
            rest = rest.subspan(options.size());

            const Claims claims = claimsOf(options);
            formula_.clear();
            for (int piece = 0; piece < part.pieces; ++piece) {
                if (piece != tried && part.chosen[piece] == PartFleet::unplaced)
                    formula_.addPiece(part.open[piece], [&](int option) {
                        return claims.leaveRoomFor(problem_.options[option].berth);
                    });
            }
            std::array<std::uint32_t, width> byLane{};
            formula_.count([&](int piece, int option, const Lanes<Number>& isOpen,
                               const Lanes<Number>& others) {
                const Lanes<Number> ways = isOpen * others;
                count.byOption[option] += part.weight * ways.sum();
                for (int lane = 0; lane < width && piece == 0; ++lane) byLane[lane] += ways[lane];
            });
            for (std::size_t lane = 0; lane < options.size(); ++lane) {
                count.byOption[options[lane]] += part.weight * byLane[lane];
                total += byLane[lane];
            }
        }
        return total;
    }

private:
    static constexpr int width = Lanes<Number>::count;

    /// A rectangle in each lane.
    struct Claims {
        std::array<std::int16_t, width> left, top, right, bottom;

        /// 1 or 0 in each lane.
        Lanes<Number> leaveRoomFor(const Berth& berth) const {
            const auto x = static_cast<std::int16_t>(berth.origin.x);
            const auto y = static_cast<std::int16_t>(berth.origin.y);
            const auto lastX = static_cast<std::int16_t>(berth.last().x);
            const auto lastY = static_cast<std::int16_t>(berth.last().y);
            return Lanes<Number>::of([&](int lane) {
                return std::max({x - right[lane], left[lane] - lastX, y - bottom[lane],
                                 top[lane] - lastY}) > 0;
            });
        }
    };

    Claims claimsOf(std::span<const int> options) const {
        // A lane that is not needed claims everything, and so counts nothing.
        Claims claims{};
        claims.right.fill(maxGridSide);
        claims.bottom.fill(maxGridSide);
        const int margin = problem_.apart ? 1 : 0;
        for (std::size_t lane = 0; lane < options.size(); ++lane) {
            const Berth& berth = problem_.options[options[lane]].berth;
            claims.left[lane] = static_cast<std::int16_t>(berth.origin.x - margin);
            claims.top[lane] = static_cast<std::int16_t>(berth.origin.y - margin);
            claims.right[lane] = static_cast<std::int16_t>(berth.last().x + margin);
            claims.bottom[lane] = static_cast<std::int16_t>(berth.last().y + margin);
        }
        return claims;
    }

    const PackingProblem& problem_;
    LastThree<Lanes<Number>> formula_;
};

}  // namespace battleship
