#pragma once

#include <optional>

#include "engine/ai/leads.hpp"
#include "engine/ai/strategy.hpp"
#include "engine/ai/weapons/aim_table.hpp"
#include "engine/ai/weapons/rules_of_thumb.hpp"
#include "engine/rules/observation.hpp"
#include "engine/rules/random.hpp"

namespace battleship {

/// Plays the HuntAndTarget strategy for one turn.
class Hunter {
public:
    Hunter(const HuntAndTarget& settings, const Observation& seen);

    Cell choose(const CellSet& available, Random& random) const;
    /// It uses weapons only to search, so none while it has a hit or a contact to follow.
    std::optional<WeaponUse> chooseWeapon(const AimTable& aims, const Allowance& allowance,
                                          Random& random) const;

private:
    void findRoomForShipsAfloat(const Observation& seen);
    bool isWorthTrying(Cell cell, Cell step, const CellSet& available) const;

    std::optional<Cell> extendLine(const CellSet& available) const;
    std::optional<Cell> probeAroundLead(const CellSet& available, Random& random) const;
    /// Most times, only those of the cells that lie in the waters that it likes to search.
    CellSet favoured(const CellSet& cells, Random& random) const;
    Cell hunt(const CellSet& available, Random& random) const;

    const Observation& seen_;
    HuntAndTarget settings_;
    Leads leads_;
    int latticeSpacing_;
    /// The cells on which, as far as this hunter can tell, a ship may lie across or down.
    CellSet roomAcross_;
    CellSet roomDown_;
};

}  // namespace battleship
