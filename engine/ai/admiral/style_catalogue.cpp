#include "engine/ai/admiral/style_catalogue.hpp"

#include <algorithm>

#include "engine/ai/admiral/people.hpp"

namespace battleship {
namespace {

/// The weight of a berth that goes against a habit: rare, but one slip does not rule the habit out.
constexpr double weightOfASlip = 0.002;

int cellsOnRim(const Berth& berth, Grid grid) {
    int count = 0;
    for (int index = 0; index < berth.length; ++index)
        count += grid.isOnRim(berth.at(index)) ? 1 : 0;
    return count;
}

/// Later fleets count for more, since habits change.
template <typename Visit>
void visitByRecency(std::span<const Fleet> fleets, double fading, const Visit& visit) {
    double recency = 1;
    for (auto fleet = fleets.rbegin(); fleet != fleets.rend(); ++fleet, recency *= fading) {
        for (const Ship& ship : *fleet) visit(ship.berth, recency);
    }
}

/// Favours berths near those used before, on the same axis, whatever ship lay there.
HidingStyle nearOldBerths(const Rules& rules, Side hider, std::span<const Fleet> earlier,
                          double openMindedness, double spread) {
    const Grid grid = rules.grid;
    std::vector<double> visits(grid.area());
    std::array<double, 2> axisUse{3, 3};
    double cellsSeen = 0;
    visitByRecency(earlier, 0.93, [&](const Berth& berth, double recency) {
        axisUse[static_cast<int>(berth.axis)] += recency;
        cellsSeen += recency * berth.length;
        const std::vector<Cell> near = berth.cellsAndSurround(grid).cells();
        for (const Cell cell : near) {
            visits[grid.indexOf(cell)] +=
                recency * ((berth.covers(cell) ? 1 - spread : 0) +
                           spread * berth.length / static_cast<double>(near.size()));
        }
    });
    const double usual = cellsSeen / grid.area();
    const auto weigh = [&](const Berth& berth) {
        double sum = 0;
        double least = cellsSeen;
        for (int index = 0; index < berth.length; ++index) {
            sum += visits[grid.indexOf(berth.at(index))];
            least = std::min(least, visits[grid.indexOf(berth.at(index))]);
        }
        const double familiarity =
            ((sum / berth.length + least) / 2 + openMindedness) / (usual + openMindedness);
        return familiarity * familiarity * axisUse[static_cast<int>(berth.axis)] /
               (axisUse[0] + axisUse[1]);
    };
    return {rules, hider, weigh};
}

/// Each ship keeps a berth that it has had before, with about the chance `loyalty`.
HidingStyle onOldBerths(const Rules& rules, Side hider, std::span<const Fleet> earlier,
                        double loyalty, double fading) {
    std::vector<std::pair<Berth, double>> used;
    std::array<double, maxGridSide + 1> totals{};
    visitByRecency(earlier, fading, [&](const Berth& berth, double recency) {
        used.emplace_back(berth, recency);
        totals[berth.length] += recency;
    });
    const auto weigh = [&](const Berth& berth) {
        double weight = (1 - loyalty) / (1.5 * rules.grid.area());
        for (const auto& [old, recency] : used) {
            if (old == berth) weight += loyalty * recency / totals[berth.length];
        }
        return weight;
    };
    return {rules, hider, weigh};
}

/// Favours the rows and columns that ships have lain along before.
HidingStyle alongOldLanes(const Rules& rules, Side hider, std::span<const Fleet> earlier) {
    const auto laneOf = [](const Berth& berth) {
        return berth.axis == Axis::Across ? berth.origin.y : maxGridSide + berth.origin.x;
    };
    std::array<double, std::size_t{2} * maxGridSide> use{};
    visitByRecency(earlier, 0.95,
                   [&](const Berth& berth, double recency) { use[laneOf(berth)] += recency; });
    return {rules, hider, [&](const Berth& berth) { return use[laneOf(berth)] + 0.7; }};
}

/// Keeps clear of the cells that the last fleet lay on.
HidingStyle awayFromLastFleet(const Rules& rules, Side hider, std::span<const Fleet> earlier) {
    CellSet last;
    visitByRecency(earlier.last(std::min<std::size_t>(1, earlier.size())), 1,
                   [&](const Berth& berth, double) { last |= berth.cells(); });
    return {rules, hider,
            [&](const Berth& berth) { return berth.cells().overlaps(last) ? 0.03 : 1; }};
}

}  // namespace

std::vector<StylePrior> fixedStyles(const Rules& rules, Side hider, OpponentKind kind) {
    const Grid grid = rules.grid;
    const bool person = kind == OpponentKind::Person;
    std::vector<StylePrior> styles;
    const auto add = [&](double chance, double apartShare,
                         const std::function<double(const Berth&)>& weigh) {
        styles.push_back({HidingStyle(rules, hider, weigh), chance, apartShare});
    };
    const auto addHabit = [&](double chance, const std::function<bool(const Berth&)>& follows) {
        add(chance, 0.2, [&](const Berth& berth) { return follows(berth) ? 1 : weightOfASlip; });
    };
    const double quirk = person ? 0.002 : 0.0005;

    add(person ? 0.1 : 0.97, person ? 0.5 : 0.01, [](const Berth&) { return 1; });
    styles.push_back({HidingStyle::byCells(rules, hider, peoplesCellWeights(grid)),
                      person ? 0.8 : 0.003, person ? 0.08 : 0.2});
    add(person ? 0.015 : quirk, 0.2, [&](const Berth& berth) {
        return cellsOnRim(berth, grid) == berth.length ? 10 : 1 + cellsOnRim(berth, grid);
    });
    addHabit(person ? 0.012 : 0.003,
             [&](const Berth& berth) { return cellsOnRim(berth, grid) == berth.length; });
    addHabit(person ? 0.008 : quirk,
             [&](const Berth& berth) { return cellsOnRim(berth, grid) == 0; });
    addHabit(quirk, [&](const Berth& berth) { return cellsOnRim(berth, grid) > 0; });
    for (const Axis axis : {Axis::Across, Axis::Down})
        addHabit(quirk,
                 [&](const Berth& berth) { return berth.axis == axis || berth.length == 1; });
    addHabit(quirk, [&](const Berth& berth) { return 2 * berth.last().x < grid.width; });
    addHabit(quirk, [&](const Berth& berth) { return 2 * berth.last().y < grid.height; });
    addHabit(quirk, [&](const Berth& berth) { return 2 * berth.origin.x >= grid.width; });
    addHabit(quirk, [&](const Berth& berth) { return 2 * berth.origin.y >= grid.height; });
    return styles;
}

std::vector<StylePrior> learnedStyles(const Rules& rules, Side hider, OpponentKind kind,
                                      std::span<const Fleet> earlier) {
    const double chance = kind == OpponentKind::Person ? 0.015 : 0.002;
    return {{nearOldBerths(rules, hider, earlier, 0.6, 0.6), chance, 0.2},
            {nearOldBerths(rules, hider, earlier, 0.15, 0.25), chance, 0.2},
            {onOldBerths(rules, hider, earlier, 0.3, 0.9), chance, 0.2},
            {onOldBerths(rules, hider, earlier, 0.7, 0.4), chance, 0.2},
            {alongOldLanes(rules, hider, earlier), chance, 0.2},
            {awayFromLastFleet(rules, hider, earlier), chance, 0.2}};
}

}  // namespace battleship
