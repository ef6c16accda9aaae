#include "engine/ai/admiral/reruns.hpp"

#include <algorithm>

namespace battleship {

namespace {

constexpr std::size_t mostFleetsRecalled = 6;

bool sameBerths(const Fleet& fleet, const std::vector<Berth>& berths) {
    return std::ranges::all_of(
        fleet, [&](const Ship& ship) { return std::ranges::count(berths, ship.berth) > 0; });
}

}  // namespace

bool Reruns::study(const Fleet& fleet) {
    const std::vector<Candidate> list = candidates();
    const auto rerun = std::ranges::find_if(
        list, [&](const Candidate& each) { return sameBerths(fleet, each.berths); });
    fleets_.push_back(fleet);
    if (rerun != list.end()) ++timesSeen_[rerun->habit];
    return rerun != list.end();
}

std::vector<Reruns::Forecast> Reruns::forecasts() const {
    const std::array<double, 3> expected =
        kind_ == OpponentKind::Person ? std::array{0.25, 0.02, 0.03} : std::array{0.03, 0.0, 0.0};
    const std::vector<Candidate> list = candidates();
    std::vector<Forecast> forecasts;
    for (const Candidate& rerun : list) {
        const auto alike = std::ranges::count(list, rerun.habit, &Candidate::habit);
        forecasts.push_back({rerun.berths, (timesSeen_[rerun.habit] + expected[rerun.habit]) /
                                               static_cast<double>(fleets_.size() * alike)});
    }
    return forecasts;
}

std::vector<Reruns::Candidate> Reruns::candidates() const {
    std::vector<Candidate> list;
    const auto add = [&](Fleet image, Symmetry symmetry, Habit habit) {
        std::vector<Berth> berths;
        for (Ship& ship : image) {
            ship.berth = symmetry.applied(ship.berth, grid_);
            berths.push_back(ship.berth);
        }
        const auto isTheSame = [&](const Candidate& each) {
            return sameBerths(image, each.berths);
        };
        if (std::ranges::none_of(list, isTheSame)) list.push_back({berths, habit});
    };
    for (auto fleet = fleets_.rbegin(); fleet != fleets_.rend() && list.size() < mostFleetsRecalled;
         ++fleet)
        add(*fleet, {}, list.empty() ? LastFleet : OlderFleet);
    if (fleets_.empty()) return list;
    for (const Symmetry symmetry : symmetries_) add(fleets_.back(), symmetry, MirrorImage);
    return list;
}

}  // namespace battleship
