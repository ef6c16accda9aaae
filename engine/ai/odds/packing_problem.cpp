#include "engine/ai/odds/packing_problem.hpp"

#include <algorithm>

#include "engine/rules/deduction.hpp"

namespace battleship {
namespace {

/// Nothing if a known wreck explains it. The pieces are the unlocated sinkings, and then the ships
/// afloat.
std::optional<Contact> contactOf(const Scan& scan, const std::vector<Sinking>& sinkings) {
    Contact contact{scan.cells, ~0U};
    int piece = 0;
    for (const Sinking& sinking : sinkings) {
        if (sinking.located()) {
            if (scan.finds(sinking.berths.front().cells(), sinking.shot)) return std::nullopt;
            continue;
        }
        if (sinking.shot < scan.shotsBefore) contact.pieces &= ~(1U << piece);
        ++piece;
    }
    return contact;
}

}  // namespace

PackingProblem::PackingProblem(const Observation& seen)
    : grid(seen.rules().grid), apart(!seen.rules().shipsMayTouch), hits(seen.hits()) {
    const std::vector<Sinking> sinkings = deduceSinkings(seen);
    CellSet taken;
    for (const Sinking& sinking : sinkings) {
        if (!sinking.located()) continue;
        const Berth& berth = sinking.berths.front();
        wrecks.push_back({sinking.ship.id, berth});
        taken |= seen.rules().claimOf(berth);
        hits -= berth.cells();
    }
    const auto addOption = [&](const Berth& berth) {
        const CellSet cells = berth.cells();
        if (!cells.overlaps(taken))
            options.push_back({berth, cells, apart ? berth.cellsAndSurround(grid) : cells});
    };
    const auto endPiece = [&](const ShipClass& ship, bool afloat) {
        pieces.push_back({ship, afloat, pieces.empty() ? 0 : pieces.back().end,
                          static_cast<int>(options.size())});
    };
    options.reserve(2 * seen.afloat().size() * seen.mayHoldShip().size());
    for (const Sinking& sinking : sinkings) {
        if (sinking.located()) continue;
        std::ranges::for_each(sinking.berths, addOption);
        endPiece(sinking.ship, false);
    }
    for (const ShipClass& ship : seen.afloat()) {
        berthsAfloat(seen, ship.length).forEach(addOption);
        endPiece(ship, true);
    }
    for (const Scan& scan : seen.contacts()) {
        if (const auto contact = contactOf(scan, sinkings)) contacts.push_back(*contact);
    }
}

std::optional<PackingProblem> PackingProblem::keptApart() const {
    CellSet taken;
    for (const Ship& wreck : wrecks) {
        if (wreck.berth.cells().overlaps(taken)) return std::nullopt;
        taken |= wreck.berth.cellsAndSurround(grid);
    }
    PackingProblem spaced = *this;
    spaced.apart = true;
    spaced.options.clear();
    for (Piece& piece : spaced.pieces) {
        const int first = static_cast<int>(spaced.options.size());
        for (int index = piece.first; index < piece.end; ++index) {
            const Option& option = options[index];
            const CellSet claim = option.berth.cellsAndSurround(grid);
            if (!option.cells.overlaps(taken) && !(claim - option.cells).overlaps(hits))
                spaced.options.push_back({option.berth, option.cells, claim});
        }
        piece.first = first;
        piece.end = static_cast<int>(spaced.options.size());
    }
    return spaced;
}

int PackingProblem::firstTwinOf(int piece, const Weights& weights) const {
    const auto weightsOf = [&](const Piece& each) {
        return std::span(weights).subspan(each.first, each.end - each.first);
    };
    const Piece& own = pieces[piece];
    for (int other = 0; other < piece && own.afloat; ++other) {
        if (pieces[other].afloat && pieces[other].ship.length == own.ship.length &&
            std::ranges::equal(weightsOf(pieces[other]), weightsOf(own)))
            return other;
    }
    return piece;
}

std::vector<double> coveringOf(const PackingProblem& problem, const Count& count) {
    std::vector<double> covering(problem.grid.area());
    const auto cover = [&](const Berth& berth, double weight) {
        for (int index = 0; index < berth.length; ++index)
            covering[problem.grid.indexOf(berth.at(index))] += weight;
    };
    for (const Ship& wreck : problem.wrecks) cover(wreck.berth, count.total);
    for (std::size_t option = 0; option < problem.options.size(); ++option)
        cover(problem.options[option].berth, count.byOption[option]);
    return covering;
}

}  // namespace battleship
