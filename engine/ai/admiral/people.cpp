#include "engine/ai/admiral/people.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

#include "engine/ai/admiral/hiding_style.hpp"
#include "engine/ai/odds/counting.hpp"

namespace battleship {
namespace {

constexpr Grid surveyGrid{10, 10};

/// In how many of 10,000 fleets each cell held a ship, over 56,837 players' standard fleets.
/// From github.com/cliambrown/battleship-data (MIT licence).
constexpr std::array<int, surveyGrid.area()> surveyOccupancy{
    1839, 1782, 1946, 1924, 1951, 1889, 1873, 1898, 1778, 1722,  //
    1821, 1662, 1696, 1722, 1698, 1703, 1700, 1687, 1676, 1899,  //
    2016, 1701, 1569, 1525, 1485, 1482, 1539, 1584, 1703, 2060,  //
    1982, 1750, 1553, 1497, 1487, 1526, 1557, 1563, 1739, 1991,  //
    1993, 1769, 1545, 1521, 1554, 1586, 1517, 1549, 1658, 1952,  //
    1918, 1771, 1542, 1527, 1537, 1580, 1508, 1535, 1632, 1905,  //
    1894, 1750, 1576, 1539, 1516, 1519, 1494, 1535, 1630, 1848,  //
    1900, 1661, 1573, 1542, 1523, 1516, 1501, 1548, 1601, 1880,  //
    1715, 1633, 1681, 1702, 1644, 1653, 1627, 1625, 1568, 1810,  //
    1689, 1827, 1994, 1916, 1904, 1817, 1814, 1855, 1843, 1866,  //
};

/// Nudges each cell's weight towards its surveyed share until they all agree.
std::vector<double> fitToSurvey() {
    constexpr int rounds = 60;
    const std::vector<ShipClass> ships{{"", 5}, {"", 4}, {"", 3}, {"", 3}, {"", 2}};
    const auto rules =
        std::make_shared<const Rules>(Rules{.grid = surveyGrid, .fleets = {ships, ships}});
    const PackingProblem problem(Observation(rules, Side::Blue));
    std::vector<double> weights(surveyGrid.area(), 1);
    for (int round = 0; round < rounds; ++round) {
        const Count count =
            countByPairs(problem,
                         HidingStyle::byCells(*rules, Side::Blue, weights).weightsFor(problem),
                         Budget(1e9))
                .value();
        const std::vector<double> covering = coveringOf(problem, count);
        for (std::size_t cell = 0; cell < weights.size(); ++cell) {
            weights[cell] *= std::sqrt(
                std::sqrt(surveyOccupancy[cell] / 10'000.0 / (covering[cell] / count.total)));
        }
    }
    return weights;
}

int nearestInSurvey(int position, int size) {
    const int half = surveyGrid.width / 2;
    return position < size / 2 ? std::min(position, half - 1)
                               : std::max(surveyGrid.width - (size - position), half);
}

}  // namespace

std::vector<double> peoplesCellWeights(Grid grid) {
    static const std::vector<double> fitted = fitToSurvey();
    std::vector<double> weights;
    for (const Cell cell : CellSet::wholeOf(grid).cells()) {
        weights.push_back(fitted[surveyGrid.indexOf(
            {nearestInSurvey(cell.x, grid.width), nearestInSurvey(cell.y, grid.height)})]);
    }
    return weights;
}

}  // namespace battleship
