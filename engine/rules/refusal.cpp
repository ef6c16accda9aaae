#include "engine/rules/refusal.hpp"

#include <fmt/format.h>

namespace battleship {

std::string describe(const Refusal& refusal, Notation notation) {
    using Reason = Refusal::Reason;
    const std::string cell = cellName(refusal.cell, notation);
    switch (refusal.reason) {
        case Reason::WrongPhase: return "that cannot be done at this point in the match";
        case Reason::NotYourTurn: return "it is the other side's turn";
        case Reason::WrongFleet: return "those are not the ships that the rules call for";
        case Reason::ShipOffGrid: return fmt::format("the {} runs off the grid", refusal.ship);
        case Reason::Overlap:
            return fmt::format("the {} overlaps the {} at {}", refusal.ship, refusal.otherShip,
                               cell);
        case Reason::Touching:
            return fmt::format("the {} touches the {} at {}, and ships may not touch", refusal.ship,
                               refusal.otherShip, cell);
        case Reason::WrongShotCount: return "that is not the number of shots due this turn";
        case Reason::ShotOffGrid: return "that cell is off the grid";
        case Reason::AlreadyFired: return fmt::format("{} has already been fired at", cell);
        case Reason::RuledOut: return fmt::format("a wreck has already ruled out {}", cell);
        case Reason::AimedTwice: return fmt::format("{} is already in this salvo", cell);
    }
    return {};
}

}  // namespace battleship
