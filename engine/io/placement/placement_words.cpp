#include "engine/io/placement/placement_words.hpp"

#include <algorithm>
#include <array>

#include "engine/rules/notation.hpp"
#include "engine/text/unicode.hpp"

namespace battleship {
namespace {

struct DirectionSpellings {
    Direction direction;
    std::vector<std::string_view> keys;
};

}  // namespace

std::string spellingKey(std::string_view text) {
    constexpr std::string_view betweenWords = " \t\n_-.'()";
    std::string key = caseFolded(text);
    std::erase_if(key,
                  [&](char byte) { return betweenWords.find(byte) != std::string_view::npos; });
    return key;
}

std::optional<Direction> parseDirection(std::string_view text) {
    static const std::array<DirectionSpellings, 4> spellings{{
        {Direction::Right,
         {"hr", "h", "r", "right", "east", "across", "horizontal", "horizontally",
          "horizontalright"}},
        {Direction::Left, {"hl", "l", "left", "west", "horizontalleft"}},
        {Direction::Down,
         {"vd", "v", "d", "down", "south", "vertical", "vertically", "verticaldown"}},
        {Direction::Up, {"vu", "u", "up", "north", "verticalup"}},
    }};
    const std::string key = spellingKey(text);
    for (const auto& [direction, keys] : spellings) {
        if (std::ranges::find(keys, key) != keys.end()) return direction;
    }
    return std::nullopt;
}

std::string directionOfBoth(const std::string& first, const std::string& second) {
    const auto axisOf = [](const std::string& word) {
        return berthFrom({}, parseDirection(word).value_or(Direction::Right), 2).axis;
    };
    const auto isOnlyAxis = [](const std::string& word) {
        const std::string key = spellingKey(word);
        return key == "h" || key == "v" || key == "across" || key.ends_with("al") ||
               key.ends_with("ally");
    };
    const bool agree = parseDirection(first) && axisOf(first) == axisOf(second);
    if (agree && isOnlyAxis(first)) return second;
    if (agree && (isOnlyAxis(second) || parseDirection(first) == parseDirection(second)))
        return first;
    return first + ',' + second;
}

bool isPlausibleCell(std::string_view text) {
    const auto cell = parseCell(text);
    return cell && largestGrid.contains(*cell);
}

bool isPlainCell(std::string_view text) {
    return text.find('-') == std::string_view::npos && isPlausibleCell(text);
}

bool hasForeignLetter(std::string_view cell) {
    std::u32string characters = decodeUtf8(cell);
    if (characters.empty() || characters.front() <= U'z' || !isLetter(characters.front()))
        return false;
    characters.front() = U'A';
    return isPlausibleCell(encodeUtf8(characters));
}

Berth berthFrom(Cell start, Direction direction, int length) {
    const bool isUpright = direction == Direction::Down || direction == Direction::Up;
    const bool runsBack = direction == Direction::Left || direction == Direction::Up;
    const Axis axis = isUpright && length > 1 ? Axis::Down : Axis::Across;
    return {runsBack ? start - stepAlong(axis) * (length - 1) : start, axis, length};
}

Fallible<Berth> berthMarkedBy(std::span<const Cell> cells) {
    Cell low = cells.front();
    Cell high = low;
    for (const Cell cell : cells) {
        low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
        high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
        if (low.x != high.x && low.y != high.y)
            return failure(
                "there is a bend at {cell}; a ship lies in a straight line, along one row or "
                "column",
                cellName(cell));
    }
    const Berth berth{low, low.y == high.y ? Axis::Across : Axis::Down,
                      high.x - low.x + high.y - low.y + 1};
    for (int index = 0; cells.size() > 2 && index < berth.length; ++index) {
        const auto times = std::ranges::count(cells, berth.at(index));
        if (times == 0)
            return failure("there is a gap at {cell}; a ship lies in an unbroken line",
                           cellName(berth.at(index)));
        if (times > 1) return failure("{cell} is given twice", cellName(berth.at(index)));
    }
    return berth;
}

Phrase wrongLength(const Berth& berth, const ShipClass& ship) {
    return pluralPhrase(
        "{first} to {last} is a length of {length}, but the {ship} is {count} cell long",
        "{first} to {last} is a length of {length}, but the {ship} is {count} cells long",
        ship.length, cellName(berth.origin), cellName(berth.last()), berth.length,
        fromConfig(ship.name));
}

ShipNames::ShipNames(const std::vector<ShipClass>& fleet, const Phrase::Lookup& language)
    : fleet_(fleet) {
    const auto add = [&](const std::string& name, const ShipClass& ship) {
        bySpelling_.emplace(spellingKey(name), ship);
        const auto isBreak = [](char byte) { return byte == ' ' || byte == '-'; };
        mostWords_ = std::max<std::size_t>(mostWords_, 1 + std::ranges::count_if(name, isBreak));
    };
    for (const ShipClass& ship : fleet) {
        add(ship.id, ship);
        add(ship.name, ship);
    }
    // These come last, so that no translation takes over an English name.
    for (const ShipClass& ship : fleet) add(fromConfig(ship.name).in(language), ship);
    if (const auto carrier = find("carrier")) bySpelling_.emplace("aircraftcarrier", *carrier);
    if (const auto carrier = find("aircraftcarrier")) bySpelling_.emplace("carrier", *carrier);
}

std::optional<ShipClass> ShipNames::find(std::string_view text) const {
    // The exact id comes first, because two may differ in punctuation alone.
    for (const ShipClass& ship : fleet_) {
        if (ship.id == text) return ship;
    }
    const auto known = bySpelling_.find(spellingKey(text));
    if (known == bySpelling_.end()) return std::nullopt;
    return known->second;
}

std::optional<ShipClass> ShipNames::guess(std::string_view text) const {
    constexpr std::size_t shortestAbbreviation = 3;
    const std::string key = spellingKey(text);
    std::vector<std::string> spellings;
    spellings.reserve(bySpelling_.size());
    for (const auto& [spelling, ship] : bySpelling_) spellings.push_back(spelling);
    if (const auto nearest = nearestWord(key, spellings)) return bySpelling_.at(*nearest);

    for (const auto& [spelling, ship] : bySpelling_) {
        const bool abbreviates = key.size() >= shortestAbbreviation && spelling.starts_with(key);
        if (abbreviates || key.starts_with(spelling)) return ship;
    }
    return std::nullopt;
}

}  // namespace battleship
