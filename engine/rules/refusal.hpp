#pragma once

#include <string>

#include "engine/rules/notation.hpp"
#include "engine/text/phrase.hpp"

namespace battleship {

/// Why a command was turned down. A refused command changes nothing and costs nothing.
struct Refusal {
    enum class Reason {
        WrongPhase,
        NotYourTurn,
        WrongFleet,
        ShipOffGrid,
        ShipOnLand,
        Overlap,
        Touching,
        WrongShotCount,
        ShotOffGrid,
        ShotOnLand,
        AlreadyFired,
        /// Never fired at, but a shown wreck lies there, or too near for another ship to.
        RuledOut,
        AimedTwice,
        ScannedClear,
        UnknownWeapon,
        WeaponLost,
        SecondWeapon,
        TooLittleSupply,
        /// A torpedo does not enter from the edge behind it.
        NotFromEdge,
        /// A pattern is pointed left or up.
        WrongDirection,
        NothingInReach,
        /// A defender has answered what cannot be, or what its fleet does not bear out.
        WrongAnswer,
    };

    Reason reason;
    Cell cell{};
    /// By their names.
    std::string ship{};
    std::string otherShip{};
    /// The number in the log of the move that a wrong answer belongs to.
    int move = 0;
    /// By its name, with what it costs and what its side has.
    std::string weapon{};
    int cost = 0;
    int supply = 0;

    bool operator==(const Refusal&) const = default;
};

using Ruling = tl::expected<void, Refusal>;

inline tl::unexpected<Refusal> refused(Refusal::Reason reason, Cell cell = {}) {
    return tl::unexpected(Refusal{reason, cell});
}

/// The reason as a clause for players, such as "the Cruiser overlaps the Carrier at D4".
Phrase describe(const Refusal& refusal, Notation notation = Notation::Letters);

}  // namespace battleship
