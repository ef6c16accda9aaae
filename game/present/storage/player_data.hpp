#pragma once

#include "game/present/storage/formation_store.hpp"
#include "game/present/storage/match_keeper.hpp"
#include "game/present/storage/tournament_store.hpp"

namespace battleship {

/// All that is kept in the player's data folder.
struct PlayerData {
    PlayerData(const Folders& folders, const Config& config, Warnings& warnings,
               const MatchKeeper::Options& options)
        : matches(folders, warnings),
          profile(folders, config, warnings),
          keeper(folders, config, warnings, matches, profile, options),
          formations(folders.formations()),
          tournament(folders, config, warnings) {}

    MatchStore matches;
    PlayerProfile profile;
    MatchKeeper keeper;
    FormationStore formations;
    TournamentStore tournament;
};

}  // namespace battleship
