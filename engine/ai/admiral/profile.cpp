#include "engine/ai/admiral/profile.hpp"

#include <algorithm>
#include <numeric>

#include "engine/ai/admiral/style_catalogue.hpp"
#include "engine/ai/odds/counting.hpp"
#include "engine/rules/placement.hpp"
#include "engine/rules/symmetry.hpp"

namespace battleship {
namespace {

/// After each game this much belief goes back to where it started, in case the opponent changes.
constexpr double forgetting = 0.02;
/// A theory costs time at every shot, so the least likely are left out.
constexpr double leastChanceKept = 0.004;
constexpr std::size_t mostStylesKept = 8;
constexpr std::size_t mostRepeatsKept = 6;

using Berths = std::vector<Berth>;

bool sameBerths(const Fleet& fleet, const Berths& berths) {
    return std::all_of(fleet.begin(), fleet.end(), [&](const Ship& ship) {
        return std::count(berths.begin(), berths.end(), ship.berth) > 0;
    });
}

/// The revealed fleets that would be legal in this game too, under its ships' names.
std::vector<Fleet> comparableFleets(const Rules& rules, Side hider, const Habits& habits) {
    std::vector<Fleet> fleets;
    for (const Encounter& encounter : habits.encounters) {
        Fleet unnamed = encounter.fleet;
        Fleet fleet;
        for (const ShipClass& wanted : rules.fleets[hider]) {
            const auto ship = std::find_if(unnamed.begin(), unnamed.end(), [&](const Ship& each) {
                return each.berth.length == wanted.length;
            });
            if (ship == unnamed.end()) break;
            fleet.push_back({wanted.name, ship->berth});
            unnamed.erase(ship);
        }
        if (encounter.grid == rules.grid && unnamed.empty() && !checkFleet(rules, hider, fleet))
            fleets.push_back(fleet);
    }
    return fleets;
}

class Profiler {
public:
    Profiler(const SharedRules& rules, Side hider, OpponentKind kind)
        : rules_(*rules),
          hider_(hider),
          kind_(kind),
          empty_(Observation(rules, hider)),
          emptyApart_(empty_.keptApart().value()) {
        addStyles(fixedStyles(rules_, hider, kind));
        fixedCount_ = styles_.size();
        addStyles(learnedStyles(rules_, hider, kind, {}));
        for (const Style& style : styles_) beliefs_.push_back(style.startingChance);
        normalise();
    }

    void study(const Fleet& fleet) {
        // An exact repeat says nothing new about where this opponent likes to hide.
        if (!noteRepeat(fleet)) weighStylesBy(fleet);
        fleets_.push_back(fleet);
        styles_.erase(styles_.begin() + static_cast<std::ptrdiff_t>(fixedCount_), styles_.end());
        addStyles(learnedStyles(rules_, hider_, kind_, fleets_));
    }

    std::vector<Theory> theories() const {
        std::vector<Guess> guesses = repeatGuesses();
        const double fresh =
            std::accumulate(guesses.begin(), guesses.end(), 1.0,
                            [](double rest, const Guess& guess) { return rest - guess.chance; });
        std::vector<Guess> styled;
        for (std::size_t index = 1; index < styles_.size(); ++index) {
            if (beliefs_[index] >= leastChanceKept)
                styled.push_back({styles_[index].theory, fresh * beliefs_[index]});
        }
        keepLikeliest(styled, mostStylesKept);
        guesses.insert(guesses.end(), styled.begin(), styled.end());
        guesses.push_back({styles_.front().theory, fresh * beliefs_.front()});
        keepLikeliest(guesses, guesses.size());

        std::vector<Theory> theories;
        theories.reserve(guesses.size());
        for (const auto& [theory, chance] : guesses)
            theories.push_back({theory.style, theory.apart, theory.scale * chance});
        return theories;
    }

private:
    struct Style {
        Theory theory;
        double startingChance;
    };
    struct Guess {
        Theory theory;
        double chance;
    };
    /// An earlier fleet, or a mirror image of the last one, that may be used again.
    struct Rerun {
        Berths berths;
        /// Which habit it would show: 0 for the last fleet, 1 for a mirror image, 2 for an older
        /// one.
        std::size_t habit;
    };

    static void keepLikeliest(std::vector<Guess>& guesses, std::size_t most) {
        std::stable_sort(guesses.begin(), guesses.end(),
                         [](const Guess& a, const Guess& b) { return a.chance > b.chance; });
        while (guesses.size() > most) guesses.pop_back();
    }

    /// Scaled so that the chances of all its fleets add up to 1.
    Theory theoryOf(const HidingStyle& style, bool apart) const {
        const Puzzle& puzzle = apart ? emptyApart_ : empty_;
        const double total =
            countByPairs(puzzle, style.weightsFor(puzzle), Budget(1e9)).value().total;
        return {style, apart, total > 0 ? 1 / total : 0};
    }

    void addStyles(const std::vector<Suspicion>& suspicions) {
        for (const auto& [style, chance, apartShare] : suspicions) {
            styles_.push_back(
                {theoryOf(style, false), chance * (empty_.apart ? 1 : 1 - apartShare)});
            if (!empty_.apart) styles_.push_back({theoryOf(style, true), chance * apartShare});
        }
    }

    void normalise() {
        const double sum = std::accumulate(beliefs_.begin(), beliefs_.end(), 0.0);
        for (double& belief : beliefs_) belief /= sum;
    }

    void weighStylesBy(const Fleet& fleet) {
        Rules spaced = rules_;
        spaced.shipsMayTouch = false;
        const bool touches = checkFleet(spaced, hider_, fleet).has_value();
        for (std::size_t index = 0; index < styles_.size(); ++index) {
            const Theory& theory = styles_[index].theory;
            beliefs_[index] *= theory.apart && touches ? 0 : theory.scale;
            for (const Ship& ship : fleet) beliefs_[index] *= theory.style.weightOf(ship.berth);
        }
        normalise();
        for (std::size_t index = 0; index < styles_.size(); ++index)
            beliefs_[index] += forgetting * styles_[index].startingChance;
        normalise();
    }

    std::vector<Rerun> reruns() const {
        std::vector<Rerun> list;
        const auto add = [&](const Fleet& fleet, Symmetry symmetry, std::size_t habit) {
            Fleet image = fleet;
            Berths berths;
            for (Ship& ship : image)
                berths.push_back(ship.berth = symmetry.applied(ship.berth, rules_.grid));
            if (std::none_of(list.begin(), list.end(),
                             [&](const Rerun& each) { return sameBerths(image, each.berths); }))
                list.push_back({berths, habit});
        };
        for (auto fleet = fleets_.rbegin();
             fleet != fleets_.rend() && list.size() < mostRepeatsKept; ++fleet)
            add(*fleet, {}, list.empty() ? 0 : 2);
        if (fleets_.empty()) return list;
        for (const Symmetry symmetry : symmetriesOf(rules_.grid)) add(fleets_.back(), symmetry, 1);
        return list;
    }

    bool noteRepeat(const Fleet& fleet) {
        for (const Rerun& rerun : reruns()) {
            if (!sameBerths(fleet, rerun.berths)) continue;
            ++repeats_[rerun.habit];
            return true;
        }
        return false;
    }

    std::vector<Guess> repeatGuesses() const {
        const std::array<double, 3> expected = kind_ == OpponentKind::Person
                                                   ? std::array{0.25, 0.02, 0.03}
                                                   : std::array{0.03, 0.0, 0.0};
        const std::vector<Rerun> list = reruns();
        std::vector<Guess> guesses;
        for (const Rerun& rerun : list) {
            const auto alike = std::count_if(list.begin(), list.end(), [&](const Rerun& each) {
                return each.habit == rerun.habit;
            });
            const double chance = (repeats_[rerun.habit] + expected[rerun.habit]) /
                                  static_cast<double>(fleets_.size() * alike);
            if (chance < leastChanceKept) continue;
            const HidingStyle style(rules_, hider_, [&](const Berth& berth) {
                return static_cast<double>(
                    std::count(rerun.berths.begin(), rerun.berths.end(), berth));
            });
            guesses.push_back({theoryOf(style, false), chance});
        }
        return guesses;
    }

    const Rules& rules_;
    Side hider_;
    OpponentKind kind_;
    Puzzle empty_;
    Puzzle emptyApart_;
    /// The fixed ones and then the learned ones, with the belief in each.
    std::vector<Style> styles_;
    std::vector<double> beliefs_;
    std::size_t fixedCount_ = 0;
    std::vector<Fleet> fleets_;
    std::array<double, 3> repeats_{};
};

}  // namespace

Profile Profile::of(const SharedRules& rules, Side hider, OpponentKind kind, const Habits& habits) {
    Profiler profiler(rules, hider, kind);
    for (const Fleet& fleet : comparableFleets(*rules, hider, habits)) profiler.study(fleet);
    return {profiler.theories()};
}

Profile Profile::uniform(const Rules& rules, Side hider) {
    return {{{HidingStyle(rules, hider, [](const Berth&) { return 1; }), false, 1}}};
}

}  // namespace battleship
