#include "engine/ai/admiral/traits.hpp"

#include <algorithm>

#include "engine/ai/admiral/cover.hpp"

namespace battleship {
namespace {

/// The traits of every cell of a grid, as they are worked out.
class Survey {
public:
    Survey(const PackingProblem& problem, const CellSet& open, const Volley& volley)
        : problem_(problem),
          open_(open),
          volley_(volley),
          cells_(problem.grid.area()),
          across_(cells_.size()),
          fresh_(cells_.size()) {}

    void addBerth(const Option& option, double chance) {
        const Berth& berth = option.berth;
        const bool isWounded = option.cells.overlaps(problem_.hits);
        const double cleared = problem_.apart ? addSurround(option, chance, isWounded) : 0;
        const bool isAimedAt = option.cells.overlaps(volley_.aimed);
        const int toHit = isWounded ? (option.cells - problem_.hits - volley_.aimed).size() : 0;
        for (int along = 0; along < berth.length; ++along) {
            Candidate& cell = at(berth.at(along));
            cell[Trait::Clears] += chance * cleared;
            if (isWounded) {
                addWounded(cell, chance, isAimedAt, toHit);
            } else if (isAimedAt) {
                cell[Trait::FreshAgain] += chance;
            } else {
                addFresh(berth.at(along), berth, chance);
            }
        }
    }

    std::vector<Candidate> candidates(const Belief& belief) {
        (open_ - volley_.aimed).forEach([&](Cell cell) {
            at(cell).cell = cell;
            at(cell).chance = belief.chanceAt(indexOf(cell));
            if (at(cell).chance > 0) possible_.insert(cell);
        });
        const CellSet roomForTwo = roomFor(Trait::Fresh2, Trait::NearBest2);
        addCover(roomForTwo);
        addLattices(roomFor(Trait::Fresh3, Trait::NearBest3), roomForTwo.empty());

        std::vector<Candidate> list;
        list.reserve(possible_.size());
        possible_.forEach([&](Cell cell) { list.push_back(withSurroundings(cell)); });
        return list;
    }

private:
    int indexOf(Cell cell) const { return problem_.grid.indexOf(cell); }
    Candidate& at(Cell cell) { return cells_[indexOf(cell)]; }
    double freshAt(Cell cell) const { return possible_.contains(cell) ? fresh_[indexOf(cell)] : 0; }

    /// Returns its size, where the eight cells round a one-cell ship count as 1.
    double addSurround(const Option& option, double chance, bool isWounded) {
        // A one-cell ship is as likely to be beside any cell as any other.
        const double weight = option.berth.length > 1 ? chance : 0;
        double size = 0;
        ((option.claim - option.cells) & open_).forEach([&](Cell cell) {
            at(cell)[isWounded ? Trait::BesideWounded : Trait::BesideFresh] += weight;
            size += 0.125;
        });
        return size;
    }

    void addWounded(Candidate& cell, double chance, bool isAimedAt, int toHit) const {
        cell[isAimedAt ? Trait::WoundedAgain : Trait::Wounded] += chance;
        if (toHit == 1) cell[Trait::Sinks] += chance;
        if (toHit > 1 && toHit <= shotsLeft_) cell[Trait::CouldSink] += chance / toHit;
    }

    void addFresh(Cell cell, const Berth& berth, double chance) {
        constexpr std::array byLength{Trait::Fresh1, Trait::Fresh2, Trait::Fresh3, Trait::Fresh4,
                                      Trait::Fresh5};
        at(cell)[byLength[std::min<std::size_t>(berth.length, byLength.size()) - 1]] += chance;
        at(cell)[Trait::Smallness] += chance / easeOfFinding(berth.length);
        fresh_[indexOf(cell)] += chance;
        if (berth.length > 1 && berth.axis == Axis::Across) across_[indexOf(cell)] += chance;
    }

    /// Where such a ship may lie, less what only a far-fetched theory allows.
    CellSet roomFor(Trait fresh, Trait nearBest) {
        double best = 0;
        possible_.forEach([&](Cell cell) { best = std::max(best, at(cell)[fresh]); });
        CellSet room;
        possible_.forEach([&](Cell cell) {
            at(cell)[nearBest] = best > 0 ? at(cell)[fresh] / best : 0;
            if (at(cell)[nearBest] > 0.02) room.insert(cell);
        });
        return room;
    }

    void addCover(const CellSet& room) {
        const CellSet cover = cellsOfSmallestCovers(room, problem_.grid);
        cover.forEach([&](Cell cell) {
            at(cell)[Trait::InCover] = 1;
            at(cell)[Trait::Fresh2InCover] = at(cell)[Trait::Fresh2];
        });
        room.forEach([&](Cell cell) {
            const auto isRoom = [&](Cell step) { return room.contains(cell + step); };
            const auto ways = static_cast<double>(std::ranges::count_if(neighbourSteps, isRoom));
            for (const Cell step : neighbourSteps) {
                if (!isRoom(step)) continue;
                Candidate& beside = at(cell + step);
                beside[Trait::DeadEnds] += 1 / ways;
                beside[Trait::BesideCover] += at(cell)[Trait::InCover] / 4;
                beside[Trait::Fresh2Beside] += at(cell)[Trait::Fresh2] / 4;
            }
        });
    }

    /// Every third diagonal, either way, is enough to find a three-cell ship. The trait is 1 on the
    /// lattice with the fewest cells left, and falls to 0 on one with a few more.
    void addLattices(const CellSet& room, bool isLate) {
        const auto latticesThrough = [](Cell cell) {
            return std::array{(cell.x + cell.y) % 3, 3 + (cell.x + 2 * cell.y) % 3};
        };
        std::array<int, 6> sizes{};
        room.forEach([&](Cell cell) {
            for (const int lattice : latticesThrough(cell)) ++sizes[lattice];
        });
        const int least = std::ranges::min(sizes);
        const double few = isLate ? 4 : 6;
        possible_.forEach([&](Cell cell) {
            const std::array lattices = latticesThrough(cell);
            const int surplus = std::min(sizes[lattices[0]], sizes[lattices[1]]) - least;
            at(cell)[isLate ? Trait::LateLattice : Trait::EarlyLattice] =
                std::max(0.0, 1 - surplus / few);
        });
    }

    Candidate withSurroundings(Cell cell) {
        Candidate own = at(cell);
        int promising = 0;
        for (const Cell step : neighbourSteps) {
            own[Trait::Crowding] += freshAt(cell + step);
            promising += freshAt(cell + step) > 0 ? 1 : 0;
            own[Trait::Diagonals] += freshAt(cell + step + Cell{step.y, -step.x}) / 4;
            own[Trait::ShutSides] += possible_.contains(cell + step) ? 0 : 0.25;
        }
        own[Trait::Crowding] /= std::max(1, promising);
        own[Trait::OnRim] = problem_.grid.isOnRim(cell) ? 1 : 0;
        own[Trait::WoundedSquared] = own[Trait::Wounded] * own[Trait::Wounded];
        own[Trait::FreshSquared] = freshAt(cell) * freshAt(cell);
        const double across = across_[indexOf(cell)];
        own[Trait::EitherWay] = std::min(across, freshAt(cell) - own[Trait::Fresh1] - across);
        return own;
    }

    const PackingProblem& problem_;
    CellSet open_;
    Volley volley_;
    int shotsLeft_ = volley_.shots - volley_.aimed.size();
    CellSet possible_;
    std::vector<Candidate> cells_;
    /// For each cell, the chance of an unhit ship lying across it, and of any.
    std::vector<double> across_;
    std::vector<double> fresh_;
};

}  // namespace

std::vector<Candidate> candidatesIn(const PackingProblem& problem, const Belief& belief,
                                    const CellSet& open, const Volley& volley) {
    // Ships of one length have the same options, so their chances are pooled first.
    std::vector<double> chances(problem.options.size());
    for (const Piece& piece : problem.pieces) {
        if (!piece.afloat) continue;
        const auto isAlike = [&](const Piece& other) {
            return other.afloat && other.ship.length == piece.ship.length;
        };
        const int shift = std::ranges::find_if(problem.pieces, isAlike)->first - piece.first;
        for (int option = piece.first; option < piece.end; ++option)
            chances[option + shift] += belief.byOption[option];
    }
    Survey survey(problem, open, volley);
    for (std::size_t option = 0; option < chances.size(); ++option) {
        if (chances[option] > 0) survey.addBerth(problem.options[option], chances[option]);
    }
    return survey.candidates(belief);
}

}  // namespace battleship
