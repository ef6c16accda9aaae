#pragma once

#include <map>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "engine/match/answering.hpp"
#include "engine/rules/notation.hpp"
#include "engine/rules/observation.hpp"

namespace battleship {

/// Rows from the top, with `.` for water. Water to the right and below may be left out.
using Board = std::vector<std::string>;

/// In order: carrier, battleship, cruiser, submarine, destroyer.
inline const Board fiveShips{
    "aaaaa.....",  //
    "bbbb......",  //
    "..........",  //
    "c.ddd.....",  //
    "c.........",  //
    "c.....ee..",
};

/// The same ships, each from the left edge of a row of its own.
inline const Board fiveRows{"aaaaa", "bbbb", "ccc", "ddd", "ee"};

/// The same again, as a placement file.
inline const std::string fiveRowsFile =
    "Carrier,A1,HR\nBattleship,A2,HR\nCruiser,A3,HR\nSubmarine,A4,HR\nDestroyer,A5,HR\n";

inline Cell cellAt(const std::string& name) {
    return parseCell(name).value();
}

/// From names such as "A1 B1 C1".
inline std::vector<Cell> cellsAt(const std::string& names) {
    std::vector<Cell> cells;
    std::istringstream words(names);
    for (std::string name; words >> name;) cells.push_back(cellAt(name));
    return cells;
}

inline CellSet setOf(const std::string& names) {
    return CellSet::of(cellsAt(names));
}

/// The names in reading order, so that a failed comparison can be read.
inline std::string namesOf(const CellSet& cells) {
    return cellNames(cells.cells());
}

/// Each ship is drawn in a letter of its own. They come in the order of their letters.
inline std::vector<Berth> berthsOn(const Board& board) {
    std::map<char, std::vector<Cell>> cellsByLetter;
    for (int y = 0; y < std::ssize(board); ++y) {
        for (int x = 0; x < std::ssize(board[y]); ++x) {
            if (board[y][x] != '.') cellsByLetter[board[y][x]].push_back({x, y});
        }
    }
    std::vector<Berth> berths;
    for (const auto& [letter, cells] : cellsByLetter) {
        const Axis axis = cells.front().y == cells.back().y ? Axis::Across : Axis::Down;
        berths.push_back({cells.front(), axis, static_cast<int>(cells.size())});
        if (berths.back().last() != cells.back()) throw std::invalid_argument("a ship is bent");
    }
    return berths;
}

/// The rule set's ships, drawn in its order as `a`, `b`, `c` and so on.
inline Fleet fleetOn(const Board& board, const Rules& rules) {
    Fleet fleet;
    for (const Berth& berth : berthsOn(board)) {
        fleet.push_back({rules.fleets.blue.at(fleet.size()).id, berth});
    }
    return fleet;
}

inline CellSet cellsUnder(const Fleet& fleet) {
    CellSet cells;
    for (const Ship& ship : fleet) cells |= ship.berth.cells();
    return cells;
}

/// The same rules with ships of these lengths, named "Ship 1", "Ship 2" and so on.
inline Rules withShips(Rules rules, const std::vector<int>& lengths) {
    std::vector<ShipClass> ships;
    ships.reserve(lengths.size());
    for (const int length : lengths) {
        ships.push_back({"Ship " + std::to_string(ships.size() + 1), length});
    }
    rules.fleets = {ships, ships};
    return rules;
}

inline SharedRules shared(const Rules& rules) {
    return std::make_shared<const Rules>(rules);
}

/// What Blue has seen after firing these shots at a fleet of just the ships drawn.
inline Observation seenAfter(const Board& board, const std::string& shots,
                             const Rules& options = {}) {
    std::vector<int> lengths;
    for (const Berth& berth : berthsOn(board)) lengths.push_back(berth.length);
    const SharedRules rules = shared(withShips(options, lengths));
    const Fleet fleet = fleetOn(board, *rules);
    Observation seen(rules, Side::Red);
    for (const Cell cell : cellsAt(shots)) seen.add(answerAt(cell, fleet, seen));
    return seen;
}

}  // namespace battleship
