#include "engine/io/placement/placement_check.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/io/placement/placement_chart.hpp"
#include "engine/rules/notation.hpp"
#include "engine/text/unicode.hpp"

namespace battleship {
namespace {

/// Enough for three on every line of the largest fleet.
constexpr int mostPlacementFaults = 3 * maxShips;

std::vector<std::string> distinctIds(const std::vector<ShipClass>& ships) {
    std::vector<std::string> ids;
    for (const ShipClass& ship : ships) {
        if (std::ranges::count(ids, ship.id) == 0) ids.push_back(ship.id);
    }
    return ids;
}

class EntryChecker {
public:
    EntryChecker(const ShipNames& names, const Rules& rules, Side side,
                 const std::vector<SharedRules>& otherRuleSets, FileFaults& faults)
        : required_(rules.fleets[side]),
          names_(names),
          absent_(required_),
          chart_(rules, side, otherRuleSets),
          faults_(faults) {}

    Fleet check(const std::vector<PlacementEntry>& entries) {
        for (const PlacementEntry& entry : entries) markPresent(names_.find(entry.ship));
        for (const PlacementEntry& entry : entries) {
            if (std::ssize(faults_.listed()) >= mostPlacementFaults) {
                faults_.addOnLine(entry.line, phrase("too many faults; the rest was not checked"));
                return {};
            }
            checkEntry(entry);
        }
        reportAbsent(entries.back().line);
        return chart_.fleet();
    }

private:
    void checkEntry(const PlacementEntry& entry) {
        const auto ship = names_.find(entry.ship);
        const bool isWanted = ship && countIn(entry, *ship);
        const bool needsDirection = (!ship || ship->length > 1) && entry.furtherCells.empty();
        if (entry.doubt == PlacementEntry::Doubt::SeveralShips) {
            unidentified_ += maxShips;
            return report(entry, phrase("more than one ship; expected a line for each"));
        }
        if (entry.doubt == PlacementEntry::Doubt::WhichNumbers) {
            if (!ship) reportUnknownShip(entry);
            return report(entry, phrase("cannot tell which numbers are x and y; name them in a "
                                        "header, or write a cell such as D4"));
        }
        if (entry.ship.empty() || entry.cell.empty() ||
            (needsDirection && entry.direction.empty())) {
            reportTooFewFields(entry, ship.has_value());
            return;
        }
        if (!ship) reportUnknownShip(entry);
        const auto start = readStart(entry);
        const auto direction = readDirection(entry, needsDirection);
        if (!isWanted || !start || !direction) return;

        std::vector<Cell> cells{*start};
        for (const std::string& further : entry.furtherCells)
            cells.push_back(parseCell(further).value());
        const auto charted = entry.direction.empty() && cells.size() > 1
                                 ? markedBy(cells, *ship)
                                 : directed(cells, *direction, *ship);
        if (!charted) return report(entry, charted.error());
        for (const Phrase& cause : chart_.add(*charted)) report(entry, cause);
    }

    Fallible<ChartedShip> markedBy(const std::vector<Cell>& cells, const ShipClass& ship) const {
        const auto berth = berthMarkedBy(cells);
        if (!berth) return tl::unexpected(berth.error());
        if (berth->length != ship.length) return tl::unexpected(chart_.explainLength(*berth, ship));
        return ChartedShip{ship, berth->origin,
                           berth->axis == Axis::Across ? Direction::Right : Direction::Down};
    }

    /// Further cells in line with the first are the ship's too, and must agree with its direction.
    static Fallible<ChartedShip> directed(const std::vector<Cell>& cells, Direction direction,
                                          const ShipClass& ship) {
        const Berth berth = berthFrom(cells.front(), direction, ship.length);
        const auto marked = berthMarkedBy(std::array{cells.front(), cells.back()});
        if (!marked || marked->length == 1 || *marked == berth)
            return ChartedShip{ship, cells.front(), direction};
        if (marked->length != ship.length) return tl::unexpected(wrongLength(*marked, ship));
        return failure("its ends and its direction disagree; give one or the other");
    }

    void report(const PlacementEntry& entry, const Phrase& cause) {
        faults_.addOnLine(entry.line, inQuotes(entry.text) + ": " + cause);
    }

    /// False for a ship too many.
    bool countIn(const PlacementEntry& entry, const ShipClass& ship) {
        const int allowed = requiredOf(ship.id);
        if (++found_[ship.id] <= allowed) return true;
        report(entry, phrase("one {ship} too many; expected only {allowed}", ship.id, allowed));
        return false;
    }

    std::optional<Cell> readStart(const PlacementEntry& entry) {
        const auto start = parseCell(entry.cell);
        if (!start) {
            faults_.addOnLine(entry.line, hasForeignLetter(entry.cell)
                                              ? phrase("expected a cell such as D4, found {text}, "
                                                       "whose letter is not a Latin one",
                                                       inQuotes(entry.cell))
                                              : phrase("expected a cell such as D4, found {text}",
                                                       inQuotes(entry.cell)));
        }
        return start;
    }

    std::optional<Direction> readDirection(const PlacementEntry& entry, bool isNeeded) {
        if (!isNeeded && spellingKey(entry.direction).empty()) return Direction::Right;
        const auto direction = parseDirection(entry.direction);
        if (!direction) {
            faults_.addOnLine(
                entry.line,
                phrase("expected a direction (HR, HL, VD or VU) or the last cell, found {text}",
                       inQuotes(entry.direction)));
        }
        return direction;
    }

    void reportTooFewFields(const PlacementEntry& entry, bool namesShip) {
        faults_.addOnLine(entry.line, phrase("too few fields in {line}; expected ship, cell and "
                                             "direction, with commas or spaces between",
                                             inQuotes(entry.text)));
        if (namesShip) return;
        const auto meant = names_.guess(entry.ship.empty() ? entry.text : entry.ship);
        if (!markPresent(meant) && !entry.cell.empty()) ++unidentified_;
    }

    void reportUnknownShip(const PlacementEntry& entry) {
        if (entry.ship.starts_with('#')) {
            ++unidentified_;
            return report(entry, phrase("a line with a cell and a direction is a ship, even after "
                                        "#; remove the line or the #"));
        }
        const auto meant = names_.guess(entry.ship);
        const Phrase choices = listOfChoices(distinctIds(absent_.empty() ? required_ : absent_));
        faults_.addOnLine(entry.line, meant ? phrase("unknown ship {name}; did you mean {known}?",
                                                     inQuotes(entry.ship), inQuotes(meant->id))
                                            : phrase("unknown ship {name}; expected {choices}",
                                                     inQuotes(entry.ship), choices));
        markPresent(meant);
        if (!meant) ++unidentified_;
    }

    void reportAbsent(int line) {
        // Mending the lines whose ship is unknown may supply them all.
        if (std::ssize(absent_) <= unidentified_) return;
        for (const std::string& id : distinctIds(absent_)) {
            const int required = requiredOf(id);
            faults_.addOnLine(
                line, phrase("missing a line for {ship}; expected {required}, found {found}",
                             inQuotes(id), required, required - countOf(absent_, id)));
        }
    }

    /// Returns whether such a ship was still absent.
    bool markPresent(const std::optional<ShipClass>& ship) {
        const auto place = std::ranges::find(absent_, ship);
        if (place == absent_.end()) return false;
        absent_.erase(place);
        return true;
    }

    int requiredOf(const std::string& id) const { return countOf(required_, id); }

    static int countOf(const std::vector<ShipClass>& ships, const std::string& id) {
        return static_cast<int>(std::ranges::count(ships, id, &ShipClass::id));
    }

    const std::vector<ShipClass>& required_;
    const ShipNames& names_;
    /// The ships that no line names, not even a faulty one.
    std::vector<ShipClass> absent_;
    std::map<std::string, int> found_;
    int unidentified_ = 0;
    PlacementChart chart_;
    FileFaults& faults_;
};

}  // namespace

Fleet checkPlacementEntries(const std::vector<PlacementEntry>& entries, const ShipNames& names,
                            const Rules& rules, Side side,
                            const std::vector<SharedRules>& otherRuleSets, FileFaults& faults) {
    if (!entries.empty())
        return EntryChecker(names, rules, side, otherRuleSets, faults).check(entries);
    const std::string ships = fmt::to_string(fmt::join(distinctIds(rules.fleets[side]), ", "));
    faults.addOnLine(
        1, phrase("no ships found; expected a line of ship, cell and direction for every {ships}",
                  ships));
    return {};
}

}  // namespace battleship
