#pragma once

#include <optional>

#include "game/app/options.hpp"
#include "game/present/deployment/fleet_files.hpp"

namespace battleship {

/// One for each command. The config has been read, and the ids in `options` checked against it.
ExitStatus runWindowGame(const Options& options, Config& config, const FleetFiles& files,
                         const Faults& configFaults, const std::optional<Phrase>& configWarning);
ExitStatus runTextGame(const Options& options, const FleetFiles& files);
ExitStatus runListSaves(const Folders& folders);
ExitStatus runFleetCheck(const Options& options, const FleetFiles& files);
ExitStatus runReview(const Options& options);
ExitStatus runCampaignCommand(const Options& options, const Config& config, const Folders& folders);
ExitStatus runBotCommand(const Options& options, const Config& config);
ExitStatus runArenaCommand(const Options& options, const Config& config);

}  // namespace battleship
