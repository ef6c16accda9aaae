#pragma once

#include <optional>
#include <vector>

#include "engine/io/json/object_reader.hpp"
#include "engine/rules/rules.hpp"

namespace battleship {

/// The fault of an id that no ship of the fleet has.
Phrase noSuchShip(const std::string& id, const std::vector<ShipClass>& fleet);

/// Reads a rule set's `supply` and `weapons`, which may also stand in either side's own object.
class WeaponsReader {
public:
    /// Lays the entry's weapons over those that the rule set has. One that it lacks starts from
    /// the `catalogue`, if that has its id.
    WeaponsReader(ObjectReader& entry, Rules& rules, const std::vector<Weapon>& catalogue);

    /// A side's own `weapons` are all that it has. Each starts from the shared one of its id.
    void readOwn(ObjectReader& own, Side side);
    /// Gives each side its weapons, once the fleets that carry them are known.
    void finish();

private:
    ObjectReader& entry_;
    Rules& rules_;
    std::vector<Weapon> shared_;
    /// What a side's own weapons start from.
    std::vector<Weapon> known_;
    PerSide<std::optional<std::vector<Weapon>>> own_;
};

/// Adds those keys to a rule set's entry, if it has weapons.
void writeWeapons(Json& entry, const Rules& rules);

}  // namespace battleship
