#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engine/ai/admiral/belief.hpp"
#include "engine/ai/odds/packing_problem.hpp"
#include "engine/rules/observation.hpp"
#include "engine/rules/weapon.hpp"

namespace battleship {

/// What one aim of a weapon promises.
struct Prospect {
    WeaponUse use;
    double hits = 0;
    double chanceOfFinding = 0;
    /// How many well-aimed plain shots it is as good as.
    double worth = 0;
};

/// What a side makes of the hunt, exactly or roughly.
struct WeaponOutlook {
    /// Nothing if it can reach no open cell.
    std::function<std::optional<Prospect>(const Weapon&)> bestAimOf;
    /// Roughly how many plain shots would finish it.
    double shotsLeft = 0;
};

/// Values weapons by the odds. A hit is worth the shot that it saves, and the water searched is
/// worth as many shots as would search it as well.
class Appraisal {
public:
    /// `seen` must outlive this.
    Appraisal(const Observation& seen, const PackingProblem& problem, const Belief& belief);
    /// With every fleet as likely as any other, unless a `style` is given. Nothing if none was
    /// found.
    static std::optional<Appraisal> of(const Observation& seen,
                                       const std::optional<HidingStyle>& style = {});

    Prospect prospectOf(const WeaponUse& use) const;
    /// Nothing if it can reach no open cell.
    std::optional<Prospect> bestAimOf(const Weapon& weapon) const;
    /// It must not outlive this.
    WeaponOutlook outlook() const {
        return {std::bind_front(&Appraisal::bestAimOf, this), shotsLeft_};
    }

private:
    /// Where one ship may lie: either on her berths that have been hit, or on the others.
    struct Spread {
        /// What finding her counts for. Nothing for one that has been hit.
        double prize = 0;
        int length = 1;
        /// For each cell, the chance that she covers it.
        std::vector<double> covers{};
        /// For each cell, axis and distance, the chance that she also covers the cell that far on.
        std::vector<double> spans{};
    };

    void addSpread(const PackingProblem& problem, const Belief& belief, const Piece& piece,
                   bool wounded);
    void measurePlainShots();
    int slotOf(const Spread& spread, Cell cell, Axis axis, int distance) const;
    /// The chance that she covers `targets[place]` and none of those before it.
    double firstFoundAt(const Spread& spread, std::span<const Cell> targets,
                        std::size_t place) const;

    const Observation& seen_;
    Grid grid_;
    std::vector<Spread> spreads_;
    std::vector<double> wounded_;
    /// Turns a sum of prizes into shots.
    double shotsPerPrize_ = 0;
    double shotsLeft_ = 0;
};

}  // namespace battleship
