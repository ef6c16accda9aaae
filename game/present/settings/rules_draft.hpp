#pragma once

#include <string>
#include <vector>

#include "engine/io/config/config.hpp"
#include "engine/rules/rules.hpp"

namespace battleship {

/// A rule set while a player is making it. Each member is what one control sets.
struct RulesDraft {
    struct Squadron {
        ShipClass ship;
        int count = 0;
    };
    struct Armament {
        Weapon weapon;
        bool chosen = false;
    };

    /// Takes over as much of `model` as the controls can show.
    RulesDraft(const Rules& model, const std::vector<Weapon>& standardWeapons);

    /// Makes it a new rule set, under a name that none in `config` has.
    void startAfresh(const Config& config);
    /// Empty if the name will do.
    std::string faultInName(const Config& config) const;
    bool carries(const Weapon& weapon) const;
    /// It need not be playable.
    Rules rules() const;

    /// Empty until it has been kept.
    std::string id;
    std::string name;
    Grid grid;
    int islands;
    std::vector<Squadron> fleet{{{"Carrier", 5}},   {{"Battleship", 4}}, {{"Cruiser", 3}},
                                {{"Submarine", 3}}, {{"Destroyer", 2}},  {{"Patrol Boat", 1}}};
    TurnRule turn;
    SinksAfter sinksAfter;
    bool showsWrecks;
    bool shipsMayTouch;
    std::vector<Armament> weapons;
    int supplyPerTurn;
};

}  // namespace battleship
