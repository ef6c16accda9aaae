#include "engine/ai/admiral/opponent_model.hpp"

#include <algorithm>
#include <numeric>

#include "engine/ai/admiral/reruns.hpp"
#include "engine/ai/admiral/style_catalogue.hpp"
#include "engine/ai/odds/counting.hpp"
#include "engine/rules/placement.hpp"

namespace battleship {
namespace {

/// After each game this much belief goes back to where it started, in case the opponent changes.
constexpr double forgetting = 0.02;
/// A theory costs time at every shot, so the least likely are left out.
constexpr double leastChanceKept = 0.004;
constexpr std::size_t mostStylesKept = 8;

/// The revealed fleets that would be legal in this game too, under its ships' ids.
std::vector<Fleet> comparableFleets(const Rules& rules, Side hider, const Habits& habits) {
    std::vector<Fleet> fleets;
    for (const Encounter& encounter : habits.encounters) {
        Fleet unnamed = encounter.fleet;
        Fleet fleet;
        for (const ShipClass& wanted : rules.fleets[hider]) {
            const auto ship = std::ranges::find_if(
                unnamed, [&](const Ship& each) { return each.berth.length == wanted.length; });
            if (ship == unnamed.end()) break;
            fleet.push_back({wanted.id, ship->berth});
            unnamed.erase(ship);
        }
        if (encounter.grid == rules.grid && unnamed.empty() && checkFleet(rules, hider, fleet))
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
          empty_(Observation::blank(*rules, hider)),
          emptyApart_(empty_.keptApart().value()),
          reruns_(*rules, hider, kind) {
        addStyles(fixedStyles(rules_, hider, kind));
        fixedCount_ = styles_.size();
        addStyles(learnedStyles(rules_, hider, kind, {}));
        for (const Style& style : styles_) beliefs_.push_back(style.startingChance);
        normalise();
    }

    void study(const Fleet& fleet) {
        // An exact repeat says nothing new about where this opponent likes to hide.
        if (!reruns_.study(fleet)) weighStylesBy(fleet);
        styles_.erase(styles_.begin() + static_cast<std::ptrdiff_t>(fixedCount_), styles_.end());
        addStyles(learnedStyles(rules_, hider_, kind_, reruns_.fleets()));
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
    static void keepLikeliest(std::vector<Guess>& guesses, std::size_t most) {
        std::ranges::stable_sort(
            guesses, [](const Guess& a, const Guess& b) { return a.chance > b.chance; });
        while (guesses.size() > most) guesses.pop_back();
    }

    /// Scaled so that the chances of all its fleets add up to 1.
    Theory theoryOf(const HidingStyle& style, bool apart) const {
        const PackingProblem& problem = apart ? emptyApart_ : empty_;
        const double total =
            countByPairs(problem, style.weightsFor(problem), Budget(1e9)).value().total;
        return {style, apart, total > 0 ? 1 / total : 0};
    }

    void addStyles(const std::vector<StylePrior>& priors) {
        for (const auto& [style, chance, apartShare] : priors) {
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
        const bool touches = !checkFleet(spaced, hider_, fleet);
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

    std::vector<Guess> repeatGuesses() const {
        std::vector<Guess> guesses;
        for (const Reruns::Forecast& rerun : reruns_.forecasts()) {
            if (rerun.chance < leastChanceKept) continue;
            const HidingStyle style(rules_, hider_, [&](const Berth& berth) {
                return static_cast<double>(std::ranges::count(rerun.berths, berth));
            });
            guesses.push_back({theoryOf(style, false), rerun.chance});
        }
        return guesses;
    }

    const Rules& rules_;
    Side hider_;
    OpponentKind kind_;
    PackingProblem empty_;
    PackingProblem emptyApart_;
    /// The fixed ones and then the learned ones, with the belief in each.
    std::vector<Style> styles_;
    std::vector<double> beliefs_;
    std::size_t fixedCount_ = 0;
    Reruns reruns_;
};

}  // namespace

OpponentModel OpponentModel::of(const SharedRules& rules, Side hider, OpponentKind kind,
                                const Habits& habits) {
    Profiler profiler(rules, hider, kind);
    for (const Fleet& fleet : comparableFleets(*rules, hider, habits)) profiler.study(fleet);
    return {profiler.theories(), kind};
}

OpponentModel OpponentModel::uniform(const Rules& rules, Side hider) {
    return {{{HidingStyle(rules, hider, [](const Berth&) { return 1; }), false, 1}}};
}

}  // namespace battleship
