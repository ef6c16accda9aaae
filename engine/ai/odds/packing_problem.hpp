#pragma once

#include <optional>
#include <vector>

#include "engine/rules/observation.hpp"

namespace battleship {

/// One berth that one ship may lie on.
struct Option {
    Berth berth;
    CellSet cells;
    /// The cells that it denies to every other ship.
    CellSet claim;
};

/// A ship whose berth is unknown. Its options are a range of the problem's.
struct Piece {
    ShipClass ship;
    bool afloat = true;
    int first = 0;
    int end = 0;
};

/// Cells on which at least one of some pieces lies.
struct Contact {
    CellSet cells;
    /// A bit for each piece that was afloat to be found.
    unsigned pieces = 0;

    bool finds(int piece, const Option& option) const {
        return ((pieces >> piece) & 1U) != 0 && cells.overlaps(option.cells);
    }
};

/// A sampler picks an option that meets a contact this many times as often, since a fleet that
/// misses one is a wasted draw.
inline constexpr int pullOfAContact = 4;

/// How much the hider favours each option. A fleet weighs the product of its options' weights.
using Weights = std::vector<double>;

/// An observation as a packing problem: give each piece one of its options, so that none conflict,
/// every hit is covered and every contact is met. Each solution is a fleet that agrees with the
/// answers so far.
struct PackingProblem {
    explicit PackingProblem(const Observation& seen);
    /// The same for a hider who never lets ships touch. Nothing if known wrecks already do.
    std::optional<PackingProblem> keptApart() const;

    /// The first piece that could stand in for it: one with the same options, weighed alike.
    int firstTwinOf(int piece, const Weights& weights) const;
    int pieceCount() const { return static_cast<int>(pieces.size()); }

    Grid grid;
    bool apart;
    /// Sunk ships whose berths are known. They are no longer pieces.
    Fleet wrecks;
    /// The hits that those wrecks do not explain.
    CellSet hits;
    std::vector<Piece> pieces;
    std::vector<Option> options;
    /// Those that the wrecks do not explain.
    std::vector<Contact> contacts;
};

/// The weight of all solutions, and of those that use each option.
struct Count {
    double total = 0;
    std::vector<double> byOption;
};

/// For each cell in reading order, the weight of the solutions that cover it.
std::vector<double> coveringOf(const PackingProblem& problem, const Count& count);

/// A limit on effort that, unlike a clock, gives the same result on every machine. A step is
/// about one look at one option.
class Budget {
public:
    explicit Budget(double steps) : left_(steps) {}

    /// False once it has run out.
    bool spend(double steps) {
        left_ -= steps;
        return left_ >= 0;
    }
    bool affords(double steps) const { return steps <= left_; }
    Budget sharedBy(unsigned parts) const { return Budget(left_ / parts); }

private:
    double left_;
};

}  // namespace battleship
