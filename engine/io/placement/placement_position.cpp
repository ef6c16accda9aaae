#include "engine/io/placement/placement_position.hpp"

#include <algorithm>
#include <optional>

#include "engine/rules/notation.hpp"

namespace battleship {
namespace {

using Kind = Term::Kind;
using Terms = std::vector<Term>;

/// The places, among a line's terms, of the two halves of a cell.
struct Halves {
    std::size_t x;
    std::size_t y;
};

auto ofKind(Kind kind) {
    return [kind](const Term& term) { return term.is(kind); };
}

bool areHalvesOfCell(const Term& x, const Term& y) {
    return y.is(Kind::Number) && !x.is(Kind::Ship) && parseCell(x.text + ' ' + y.text);
}

std::vector<Halves> halvesUnder(const PlacementHeader& header, const Terms& terms) {
    const auto termIn = [&](std::size_t column) {
        return std::partition_point(terms.begin(), terms.end(),
                                    [&](const Term& term) { return term.column < column; });
    };
    std::vector<Halves> halves;
    if (header.xColumns().size() != header.yColumns().size()) return halves;
    for (std::size_t pair = 0; pair < header.xColumns().size(); ++pair) {
        const auto x = termIn(header.xColumns()[pair]);
        const auto y = termIn(header.yColumns()[pair]);
        if (x == terms.end() || y == terms.end() || x->column != header.xColumns()[pair] ||
            y->column != header.yColumns()[pair] || !areHalvesOfCell(*x, *y))
            break;
        halves.push_back({static_cast<std::size_t>(x - terms.begin()),
                          static_cast<std::size_t>(y - terms.begin())});
    }
    return halves;
}

/// Those before the ship only number the lines, unless there are no others.
std::vector<std::size_t> placesOfNumbers(const Terms& terms) {
    std::vector<std::size_t> before;
    std::vector<std::size_t> after;
    bool pastShip = false;
    for (std::size_t place = 0; place < terms.size(); ++place) {
        if (terms[place].is(Kind::Number)) (pastShip ? after : before).push_back(place);
        pastShip = pastShip || terms[place].is(Kind::Ship);
    }
    return after.empty() ? before : after;
}

/// Nothing where the numbers could be paired in more than one way.
std::optional<std::vector<Halves>> halvesInOrder(const Terms& terms,
                                                 const PlacementHeader& header) {
    const std::vector<std::size_t> numbers = placesOfNumbers(terms);
    const auto followsLetter = [&](std::size_t place) {
        return place > 0 && !terms[place - 1].is(Kind::Number) &&
               areHalvesOfCell(terms[place - 1], terms[place]);
    };
    std::vector<Halves> halves;
    if (std::ranges::all_of(numbers, followsLetter)) {
        for (const std::size_t place : numbers) halves.push_back({place - 1, place});
        return halves;
    }
    if (numbers.size() == 1) return halves;
    const bool hasDirection = std::ranges::any_of(terms, ofKind(Kind::Direction));
    if (numbers.size() % 2 != 0 || (hasDirection && numbers.size() > 2)) return std::nullopt;
    for (std::size_t index = 0; index < numbers.size(); index += 2) {
        const std::size_t first = numbers[index];
        if (numbers[index + 1] != first + 1) return std::nullopt;
        const bool yFirst = header.putsYFirst(terms[numbers.front()].column);
        halves.push_back(yFirst ? Halves{first + 1, first} : Halves{first, first + 1});
    }
    return halves;
}

/// Takes the terms that it uses.
void takeCellsFromNumbers(Terms& terms, const PlacementHeader& header, Position& position) {
    std::vector<Halves> halves;
    if (!terms.empty() && header.linesUpWith(terms.back().column + 1)) {
        std::erase_if(terms, [&](const Term& term) {
            return term.is(Kind::Number) &&
                   header.roleOf(term.column) == PlacementHeader::Role::OtherNumber;
        });
        halves = halvesUnder(header, terms);
    }
    if (halves.empty()) {
        const auto inOrder = halvesInOrder(terms, header);
        position.unclear = !inOrder;
        halves = inOrder.value_or(halves);
    }
    for (const auto& [x, y] : halves) {
        position.cells.push_back(terms[x].text + ' ' + terms[y].text);
        terms[x].text.clear();
        terms[y].text.clear();
    }
    std::erase_if(terms, [](const Term& term) { return term.text.empty(); });
    position.fromNumbers = !halves.empty();
}

}  // namespace

Position positionIn(std::vector<Term> terms, const PlacementHeader& header) {
    Position position;
    if (std::ranges::none_of(terms, ofKind(Kind::Cell)))
        takeCellsFromNumbers(terms, header, position);
    bool followsDirection = false;
    for (const Term& term : terms) {
        if (term.is(Kind::Cell)) {
            position.cells.push_back(term.text);
        } else if (term.is(Kind::Direction) && position.direction.empty()) {
            position.direction = term.text;
        } else if (term.is(Kind::Direction) && followsDirection &&
                   parseDirection(position.direction)) {
            position.direction = directionOfBoth(position.direction, term.text);
        } else if (!term.is(Kind::Ship)) {
            position.leftOver.push_back(term);
        }
        followsDirection = term.is(Kind::Direction);
    }
    return position;
}

}  // namespace battleship
