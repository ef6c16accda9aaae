#include "engine/bots/typed_order.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/io/placement/placement_words.hpp"
#include "engine/rules/notation.hpp"
#include "engine/text/unicode.hpp"

namespace battleship {
namespace {

/// A name is short, and this keeps a long line quick.
constexpr std::size_t mostWordsInAName = 12;

std::string spaced(std::span<const std::string> words) {
    return fmt::to_string(fmt::join(words, " "));
}

/// Only one way leads in from an edge cell, unless it is a corner.
std::optional<Direction> wayInFrom(Cell cell, Grid grid) {
    std::vector<Direction> ways;
    for (const Direction direction : allDirections) {
        if (entersAt(cell, direction, grid)) ways.push_back(direction);
    }
    return ways.size() == 1 ? std::optional(ways.front()) : std::nullopt;
}

Fallible<WeaponUse> readAim(const Weapon& weapon, std::span<const std::string> words, Grid grid) {
    const Phrase name = fromConfig(weapon.name);
    const std::string example = typedOrder(weapon, exampleUse(weapon));
    if (words.empty()) return failure("{weapon} needs a cell, as in: {example}", name, example);
    std::optional<Direction> direction =
        words.size() > 1 ? parseDirection(words.back()) : std::nullopt;
    const std::string aim = spaced(direction ? words.first(words.size() - 1) : words);
    const auto cell = parseCell(aim);
    if (!cell && words.size() > 1 && parseCell(spaced(words.first(words.size() - 1))))
        return failure("{typed} is not a direction; expected one as in: {example}",
                       inQuotes(words.back()), example);
    if (!cell)
        return failure("{typed} is not a cell; expected one as in: {example}", inQuotes(aim),
                       example);
    if (!grid.contains(*cell))
        return failure("{typed} is off the grid, which runs from A1 to {last}", inQuotes(aim),
                       cellName(grid.lastCell()));
    if (!direction && weapon.kind == Weapon::Kind::Torpedo) {
        direction = wayInFrom(*cell, grid);
        if (!direction)
            return failure(
                "{weapon} needs the edge cell where it enters and the way it runs, as in: "
                "{example}",
                name, example);
    }
    return WeaponUse{weapon.id, *cell, direction.value_or(Direction::Right)};
}

}  // namespace

const Weapon* weaponNamed(std::string_view name, const Rules& rules, Side side) {
    const Weapon* alike = nullptr;
    for (const Weapon& weapon : rules.weapons[side]) {
        if (lowerCase(weapon.id) == lowerCase(name)) return &weapon;
        const std::string key = spellingKey(name);
        if (!key.empty() && !parseCell(name) &&
            (key == spellingKey(weapon.id) || key == spellingKey(weapon.name)))
            alike = &weapon;
    }
    return alike;
}

std::optional<Fallible<WeaponUse>> readTypedOrder(std::string_view text, const Rules& rules,
                                                  Side side) {
    const std::vector<std::string> words = wordsOf(text, " \t,");
    if (!rules.hasWeapons() || words.empty() || parseCell(text)) return std::nullopt;
    for (std::size_t count = std::min(words.size(), mostWordsInAName); count > 0; --count) {
        if (const Weapon* weapon = weaponNamed(spaced(std::span(words).first(count)), rules, side))
            return readAim(*weapon, std::span(words).subspan(count), rules.grid);
    }
    std::vector<std::string> ids;
    for (const Weapon& weapon : rules.weapons[side]) ids.push_back(weapon.id);
    const std::string& first = words.front();
    if (const auto meant = nearestWord(lowerCase(first), ids))
        return failure("there is no weapon {name}; the nearest is {known}", inQuotes(first),
                       inQuotes(*meant));
    if (words.size() == 1 || parseCell(first) || !parseCell(words[1])) return std::nullopt;
    if (ids.empty()) return failure("this side has no weapon {name}", inQuotes(first));
    return failure("there is no weapon {name}; expected {choices}", inQuotes(first),
                   listOfChoices(ids));
}

std::string typedOrder(const Weapon& weapon, const WeaponUse& use) {
    std::string aim = weapon.id + ' ' + cellName(use.at);
    if (weapon.kind == Weapon::Kind::Torpedo)
        return aim + ' ' + std::string(directionId(use.direction));
    if (directionsOf(weapon).size() == 1) return aim;
    return aim + (use.direction == Direction::Down ? " down" : " across");
}

WeaponUse exampleUse(const Weapon& weapon, Direction direction) {
    return aimThrough(weapon, {4, 4}, direction, Grid{});
}

}  // namespace battleship
