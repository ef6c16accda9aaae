#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "engine/campaign/campaign.hpp"
#include "engine/session/record.hpp"

namespace battleship {

struct ServiceRecord;

enum class Medal {
    FirstVictory,
    SmallFry,
    TinFish,
    TwoBirds,
    GoodEars,
    FullMuster,
    ByAThread,
    DeadReckoning,
    HotStreak,
    OldSchool,
    WinningRun,
    GrandTour,
    Marksman,
    Comeback,
    GiantKiller,
    CleanSweep,
    Lanes,
    Chain,
    Ocean,
    Constellation,
    UnderPar,
    SevenBells,
};

/// In the same order. They are stored, and name the pictures.
inline constexpr std::array<std::string_view, 22> medalIds{
    "first-victory", "small-fry",      "tin-fish",     "two-birds",   "good-ears",   "full-muster",
    "by-a-thread",   "dead-reckoning", "hot-streak",   "old-school",  "winning-run", "grand-tour",
    "marksman",      "comeback",       "giant-killer", "clean-sweep", "lanes",       "chain",
    "ocean",         "constellation",  "under-par",    "seven-bells"};

/// Those that a finished match deserves, held already or not. `service` has the match in it.
std::vector<Medal> medalsDeserved(const Record& record, const ServiceRecord& service,
                                  const Campaign& campaign);

}  // namespace battleship
