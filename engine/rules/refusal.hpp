#pragma once

#include <string>

#include "engine/rules/notation.hpp"

namespace battleship {

/// Why a command was turned down. A refused command changes nothing and costs nothing.
struct Refusal {
    enum class Reason {
        WrongPhase,
        NotYourTurn,
        WrongFleet,
        ShipOffGrid,
        Overlap,
        Touching,
        WrongShotCount,
        ShotOffGrid,
        AlreadyFired,
        /// Never fired at, but a shown wreck lies there, or too near for another ship to.
        RuledOut,
        AimedTwice,
    };

    Reason reason;
    Cell cell{};
    std::string ship{};
    std::string otherShip{};

    bool operator==(const Refusal&) const = default;
};

/// The reason as a clause for players, such as "the Cruiser overlaps the Carrier at D4".
std::string describe(const Refusal& refusal, Notation notation = Notation::Letters);

}  // namespace battleship
