#include "engine/rules/berth_set.hpp"

#include <algorithm>

#include <doctest/doctest.h>

#include "engine/rules/random.hpp"

namespace battleship {
namespace {

TEST_CASE("A set of berths holds just those that fit, up to the edges of the largest grid") {
    Random random(1);
    for (int length = 1; length <= 8; ++length) {
        CellSet water;
        CellSet::wholeOf(largestGrid).forEach([&](Cell cell) {
            if (random.below(8) > 0) water.insert(cell);
        });
        std::vector<Berth> fitting;
        CellSet covered;
        water.forEach([&](Cell origin) {
            for (const Axis axis : {Axis::Across, Axis::Down}) {
                const Berth berth{origin, axis, length};
                if (!berth.liesInside(largestGrid) || !water.includes(berth.cells()) ||
                    (length == 1 && axis == Axis::Down))
                    continue;
                fitting.push_back(berth);
                covered |= berth.cells();
            }
        });
        const BerthSet berths = BerthSet::within(water, length);
        CHECK(berths.list() == fitting);
        CHECK((berths.cellsAlong(Axis::Across) | berths.cellsAlong(Axis::Down)) == covered);

        std::vector<Berth> numbered(fitting.size());
        for (int place = 0; place < berths.size(); ++place) numbered[place] = berths.at(place);
        CHECK(std::ranges::is_permutation(numbered, fitting));

        const Cell cell = random.pick(water.cells());
        CHECK(
            berths.meeting(cell, cell).size() ==
            std::ranges::count_if(fitting, [&](const Berth& berth) { return berth.covers(cell); }));
    }
}

}  // namespace
}  // namespace battleship
