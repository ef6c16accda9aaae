#include "engine/rules/weapon.hpp"

#include <algorithm>
#include <cstdlib>

namespace battleship {
namespace {

CellSet patternAround(const Weapon& weapon, Cell middle, Direction direction) {
    CellSet cells;
    for (const Cell offset : weapon.pattern)
        cells.insert(middle + (direction == Direction::Down ? Cell{-offset.y, offset.x} : offset));
    return cells;
}

}  // namespace

std::vector<std::string> patternRows(const Weapon& weapon) {
    if (weapon.pattern.empty()) return {};
    Cell reach;
    for (const Cell cell : weapon.pattern)
        reach = {std::max(reach.x, std::abs(cell.x)), std::max(reach.y, std::abs(cell.y))};
    std::vector<std::string> rows(2 * reach.y + 1, std::string(2 * reach.x + 1, '.'));
    for (const Cell cell : weapon.pattern) rows[cell.y + reach.y][cell.x + reach.x] = '#';
    return rows;
}

std::vector<Direction> directionsOf(const Weapon& weapon) {
    if (weapon.kind == Weapon::Kind::Torpedo) return {allDirections.begin(), allDirections.end()};
    constexpr Cell middle{maxPatternSide / 2, maxPatternSide / 2};
    if (patternAround(weapon, middle, Direction::Right) ==
        patternAround(weapon, middle, Direction::Down))
        return {Direction::Right};
    return {Direction::Right, Direction::Down};
}

WeaponUse aimThrough(const Weapon& weapon, Cell cell, Direction direction, Grid grid) {
    while (weapon.kind == Weapon::Kind::Torpedo && !entersAt(cell, direction, grid))
        cell = cell - stepOf(direction);
    return {weapon.id, cell, direction};
}

std::vector<WeaponUse> everyAimOf(const Weapon& weapon, Grid grid) {
    std::vector<WeaponUse> aims;
    for (const Direction direction : directionsOf(weapon)) {
        for (const Cell cell : CellSet::wholeOf(grid).cells()) {
            if (weapon.kind != Weapon::Kind::Torpedo || entersAt(cell, direction, grid))
                aims.push_back({weapon.id, cell, direction});
        }
    }
    return aims;
}

std::vector<Cell> reachOf(const Weapon& weapon, const WeaponUse& use, Grid grid,
                          const CellSet& land) {
    const CellSet water = CellSet::wholeOf(grid) - land;
    if (weapon.kind != Weapon::Kind::Torpedo)
        return (patternAround(weapon, use.at, use.direction) & water).cells();
    std::vector<Cell> lane;
    for (Cell cell = use.at; water.contains(cell); cell = cell + stepOf(use.direction))
        lane.push_back(cell);
    return lane;
}

}  // namespace battleship
