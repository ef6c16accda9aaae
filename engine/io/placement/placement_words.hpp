#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/direction.hpp"
#include "engine/rules/ship.hpp"
#include "engine/text/phrase.hpp"

namespace battleship {

/// The text in lower case and with nothing between its words, for comparing spellings.
std::string spellingKey(std::string_view text);

/// Reads `HR`, `h`, `right`, `Horizontal Right` and the like.
std::optional<Direction> parseDirection(std::string_view text);

/// What two directions side by side come to: `up` for `vertical` and `up`. Two that disagree are
/// joined into something that is no direction.
std::string directionOfBoth(const std::string& first, const std::string& second);

/// True for a cell of the largest grid, and so false for "v2" or "2024-05".
bool isPlausibleCell(std::string_view text);

/// The same, but false for `B-7`, which might as well be a name or a number.
bool isPlainCell(std::string_view text);

/// True for such as a Cyrillic `В2`, which looks like a cell and is none.
bool hasForeignLetter(std::string_view cell);

/// The berth that runs from `start` in that direction. It may lie off any grid.
Berth berthFrom(Cell start, Direction direction, int length);

/// The berth that two or more cells mark out, of whatever length, or a clause that says why they
/// mark out none. Two cells are its ends, and more are all its cells, in any order.
Fallible<Berth> berthMarkedBy(std::span<const Cell> cells);
/// A clause for a berth that is too long or too short for its ship.
Phrase wrongLength(const Berth& berth, const ShipClass& ship);

/// Knows one fleet's ships by every spelling of their ids and names.
class ShipNames {
public:
    /// Their names in that language count too.
    explicit ShipNames(const std::vector<ShipClass>& fleet, const Phrase::Lookup& language = {});

    std::optional<ShipClass> find(std::string_view text) const;
    /// The ship that the text misspells, abbreviates or begins with, if any.
    std::optional<ShipClass> guess(std::string_view text) const;
    std::size_t fleetSize() const { return fleet_.size(); }
    /// In the longest spelling of any name.
    std::size_t mostWords() const { return mostWords_; }

private:
    std::vector<ShipClass> fleet_;
    std::map<std::string, ShipClass> bySpelling_;
    std::size_t mostWords_ = 2;
};

}  // namespace battleship
