#include "engine/rules/refusal.hpp"

#include "engine/text/unicode.hpp"

namespace battleship {

Phrase describe(const Refusal& refusal, Notation notation) {
    using Reason = Refusal::Reason;
    const std::string cell = cellName(refusal.cell, notation);
    const Phrase ship = fromConfig(refusal.ship);
    const Phrase other = fromConfig(refusal.otherShip);
    const Phrase weapon = fromConfig(refusal.weapon);
    switch (refusal.reason) {
        case Reason::WrongPhase: return phrase("that cannot be done at this point in the match");
        case Reason::NotYourTurn: return phrase("it is the other side's turn");
        case Reason::WrongFleet: return phrase("those are not the ships that the rules call for");
        case Reason::ShipOffGrid: return phrase("the {ship} runs off the grid", ship);
        case Reason::ShipOnLand:
            return phrase("the {ship} would run aground at {cell}", ship, cell);
        case Reason::Overlap:
            return phrase("the {ship} overlaps the {other} at {cell}", ship, other, cell);
        case Reason::Touching:
            return phrase("the {ship} touches the {other} at {cell}, and ships may not touch", ship,
                          other, cell);
        case Reason::WrongShotCount: return phrase("that is not the number of shots due this turn");
        case Reason::ShotOffGrid: return phrase("that cell is off the grid");
        case Reason::ShotOnLand: return phrase("{cell} is land", cell);
        case Reason::AlreadyFired: return phrase("{cell} has already been fired at", cell);
        case Reason::RuledOut: return phrase("a wreck has already ruled out {cell}", cell);
        case Reason::AimedTwice: return phrase("{cell} is already in this salvo", cell);
        case Reason::ScannedClear: return phrase("a scan has already cleared {cell}", cell);
        case Reason::UnknownWeapon:
            return phrase("this side has no weapon {name}", inQuotes(refusal.weapon));
        case Reason::WeaponLost: return phrase("{weapon} was lost with the {ship}", weapon, ship);
        case Reason::SecondWeapon: return phrase("only one weapon may be used in a turn");
        case Reason::TooLittleSupply:
            return phrase("{weapon} costs {cost} supply, and you have {supply}", weapon,
                          refusal.cost, refusal.supply);
        case Reason::NotFromEdge:
            return phrase("{weapon} must enter at an edge and run away from it, as in A5 right",
                          weapon);
        case Reason::WrongDirection: return phrase("{weapon} lies across or down", weapon);
        case Reason::NothingInReach:
            return phrase("{weapon} would reach no open cell from {cell}", weapon, cell);
        case Reason::WrongAnswer:
            return phrase("move {number} has a false answer at {cell}", refusal.move, cell);
    }
    return {};
}

}  // namespace battleship
