#include "engine/ai/weapons/rules_of_thumb.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace battleship {
namespace {

struct Sweep {
    const Weapon* weapon;
    int cells = 0;
    /// Each covers that many.
    std::vector<const WeaponUse*> aims{};

    /// A scan may only say that something is there, and a torpedo may stop early.
    double cellsPerSupply() const {
        double share = 1;
        if (weapon->kind == Weapon::Kind::Scan) share = 0.33;
        if (weapon->kind == Weapon::Kind::Torpedo) share = 0.6;
        return share * cells / std::max(1, weapon->cost);
    }
};

Sweep widestSweep(const AimTable& aims, const Weapon& weapon, const CellSet& promising) {
    Sweep widest{&weapon};
    for (const AimTable::Aim& aim : aims.of(weapon)) {
        const int cells = (aim.reach & promising).size();
        if (cells > widest.cells) widest.aims.clear();
        widest.cells = std::max(widest.cells, cells);
        if (cells == widest.cells) widest.aims.push_back(&aim.use);
    }
    return widest;
}

}  // namespace

std::optional<WeaponUse> spendAtRandom(const Observation& seen, const AimTable& aims,
                                       const Allowance& allowance, Random& random) {
    std::vector<const Weapon*> weapons = allowance.weapons;
    std::erase_if(weapons, [&](const Weapon* weapon) { return !allowance.affords(*weapon); });
    // Holding back two turns in three lets the dearer weapons come up too.
    if (weapons.empty() || random.below(3) > 0) return std::nullopt;
    std::vector<const WeaponUse*> useful;
    for (const AimTable::Aim& aim : aims.of(*random.pick(weapons))) {
        if (aim.reach.overlaps(seen.open())) useful.push_back(&aim.use);
    }
    return useful.empty() ? std::nullopt : std::optional(*random.pick(useful));
}

std::optional<WeaponUse> spendOnSearching(const Observation& seen, const AimTable& aims,
                                          const Allowance& allowance, WeaponChoice savesFor,
                                          const CellSet& promising, Random& random) {
    std::vector<Sweep> sweeps;
    for (const Weapon* weapon : allowance.weapons) {
        Sweep sweep = widestSweep(aims, *weapon, promising & seen.open());
        const int toBeat = weapon->kind == Weapon::Kind::Scan ? 1 : allowance.shots;
        if (sweep.cells > toBeat) sweeps.push_back(std::move(sweep));
    }
    if (sweeps.empty()) return std::nullopt;
    auto wanted = sweeps.begin() + seen.hits().size() % std::ssize(sweeps);
    if (savesFor == WeaponChoice::Dearest)
        wanted = std::ranges::max_element(sweeps, {},
                                          [](const Sweep& sweep) { return sweep.weapon->cost; });
    if (savesFor == WeaponChoice::BestValue)
        wanted = std::ranges::max_element(sweeps, {}, &Sweep::cellsPerSupply);
    if (!allowance.affords(*wanted->weapon)) return std::nullopt;
    return *random.pick(wanted->aims);
}

}  // namespace battleship
