#include "engine/rules/symmetry.hpp"

#include <map>

namespace battleship {

std::vector<Symmetry> symmetriesOf(Grid grid, std::span<const Berth> berths) {
    std::map<std::pair<int, Axis>, CellSet> origins;
    for (const Berth& berth : berths) origins[{berth.length, berth.axis}].insert(berth.origin);

    std::vector<Symmetry> symmetries;
    for (unsigned bits = 0; bits < (grid.width == grid.height ? 8U : 4U); ++bits) {
        const Symmetry symmetry{(bits & 1U) != 0, (bits & 2U) != 0, (bits & 4U) != 0};
        const auto hasImage = [&](const Berth& berth) {
            const Berth image = symmetry.applied(berth, grid);
            return origins[{image.length, image.axis}].contains(image.origin);
        };
        if (std::ranges::all_of(berths, hasImage)) symmetries.push_back(symmetry);
    }
    return symmetries;
}

std::vector<Symmetry> symmetriesOf(const Rules& rules, Side side) {
    std::vector<Berth> berths;
    for (const ShipClass& ship : rules.fleets[side])
        std::ranges::copy(legalBerths(rules, side, ship.length), std::back_inserter(berths));
    return symmetriesOf(rules.grid, berths);
}

}  // namespace battleship
