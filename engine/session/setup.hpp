#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "engine/ai/habits.hpp"
#include "engine/ai/level.hpp"
#include "engine/rules/random.hpp"
#include "engine/rules/rules.hpp"

namespace battleship {

/// Who plays a side: the computer at some level, or else a person, here or on another machine.
struct SeatSetup {
    std::optional<Level> computer;
    /// What the computer in this seat remembers of its opponent as the match begins.
    Habits habits{};
    /// Where its fleet comes from if that is drawn at random. It is never stored or shared. Without
    /// it the fleet follows from the match's seed.
    std::optional<Seed> privateSeed{};
    /// What a person has asked to be called, and the matches that they have won at this sitting.
    std::string name{};
    int wins = 0;
    bool remote = false;

    bool isOutsideBot() const { return computer && computer->isOutsideBot(); }
};

enum class Mode { PlayerVsComputer, PlayerVsPlayer, ComputerVsComputer };

inline constexpr std::array allModes{Mode::PlayerVsComputer, Mode::PlayerVsPlayer,
                                     Mode::ComputerVsComputer};

/// `pvc`, `pvp` or `cvc`.
std::string_view modeId(Mode mode);
std::optional<Mode> modeWithId(std::string_view id);

/// What a match was played as. A mission's rules have its id and its name.
enum class Origin { Skirmish, Mission, DailyHunt, Network };

using Day = std::chrono::sys_days;

/// Which daily hunt a match is.
struct HuntTerms {
    Day day{};
    /// In turns.
    int par = 0;
    bool practice = false;
};

/// Everything that is settled before a match begins.
struct Setup {
    SharedRules rules;
    PerSide<SeatSetup> seats;
    Seed seed = 0;

    /// The player gave the seed, or the one that it came from, and so may know the other fleet.
    bool seedChosen = false;
    Origin origin = Origin::Skirmish;
    /// The id of the weather that it must be shown in, if it must. That never changes the rules.
    std::string weather{};
    /// Set exactly when its origin is the daily hunt.
    std::optional<HuntTerms> hunt{};

    /// The side of a person who plays against the computer, if that is what this match is.
    std::optional<Side> challenger() const;
    /// Whom a computer in this match is up against.
    OpponentKind opponentKind() const {
        return challenger() ? OpponentKind::Person : OpponentKind::Computer;
    }
    /// The side that is played on another machine, if one is.
    std::optional<Side> remoteSide() const;
    bool hasOutsideBot() const { return seats.blue.isOutsideBot() || seats.red.isOutsideBot(); }
    /// Two people have played each other already at this sitting.
    bool hasScore() const { return seats.blue.wins + seats.red.wins > 0; }
    bool isMission() const { return origin == Origin::Mission; }
    /// A mission or a hunt, which sets Blue a task.
    bool isTask() const { return isMission() || origin == Origin::DailyHunt; }
    /// Whether a defeat would go against a person's record.
    bool defeatCounts() const;
    /// What that side's fleet is drawn from, by the computer or by a person's Shuffle.
    Seed fleetSeed(Side side) const;
    /// The same seats and rules, with the next seed. A daily hunt is the same one, for practice.
    Setup rematch() const;
};

/// Gives each level to its side if the mode has the computer play there.
PerSide<SeatSetup> seatsFor(Mode mode, const PerSide<Level>& levels);

}  // namespace battleship
