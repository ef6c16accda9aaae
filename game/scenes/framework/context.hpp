#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "engine/bots/running_bots.hpp"
#include "engine/io/config/config.hpp"
#include "engine/io/stored/settings.hpp"
#include "engine/session/setup.hpp"
#include "game/media/speaker.hpp"
#include "game/present/deployment/fleet_files.hpp"
#include "game/present/session/live_match.hpp"
#include "game/present/session/live_tournament.hpp"
#include "game/present/session/worker.hpp"
#include "game/present/settings/chosen_setup.hpp"
#include "game/present/settings/tournament_choices.hpp"
#include "game/present/storage/match_keeper.hpp"
#include "game/present/storage/player_data.hpp"
#include "game/present/wording/remark_dealer.hpp"
#include "game/view/widgets/notices.hpp"

namespace battleship {

class SceneStack;

/// What the game is given to work with. It all outlives the game.
struct Services {
    /// Only its custom rule sets ever change.
    Config& config;
    const FleetFiles& files;
    Settings& settings;
    PlayerData& data;
    Speaker& speaker;
    /// One thinks for the computer and one works out odds for show, so neither waits for the other.
    Worker& worker;
    Worker& analyst;
    Notices& notices;
    /// For trouble with the player's files, which also goes to standard error.
    Warnings& warnings;
    Network& network;
    /// The desktop's clipboard, as UTF-8.
    std::function<void(const std::string&)> copyText;
    std::function<std::string()> pasteText;
    BotLauncher startBot;
    /// The day whose hunt counts.
    std::function<Day()> today;
};

/// How the viewer was last left, which carries over from one match to the next.
struct ViewerChoices {
    float speed = 1;
    bool heat = true;
    bool fleets = true;
    bool highlights = false;
    int bestOf = 1;

    /// For something new to watch, which must not be over before it has been seen.
    void leaveInstantSpeed(float usual) {
        if (speed >= instantSpeed) speed = usual;
    }
};

/// What every scene may use.
struct Context : Services {
    SceneStack& stack;
    StartingSeed nextSeed;
    ViewerChoices viewer{settings.speed};
    TournamentChoices tournamentChoices{};
    /// Those of the match in play. No frame waits for their answers.
    RunningBots bots{startBot, std::chrono::milliseconds(0)};
    /// The match in play. It goes on whichever scene is on top.
    std::shared_ptr<LiveMatch> match{};
    /// The sitting with a friend on another machine. It too goes on under any scene.
    std::shared_ptr<NetworkMatch> remote{};
    /// Null unless one is being followed.
    std::shared_ptr<LiveTournament> tournament{};
    /// What was last in the field for an invitation.
    std::string typedInvitation{};
    /// Where the file list was last open.
    std::filesystem::path browsedFolder{};
    /// What the radio has said since the game began.
    RemarkDealer remarks{};

    /// Each match gets one of its own.
    StartingSeed takeSeed() {
        return std::exchange(nextSeed, {deriveSeed(nextSeed.value, Stream::Menu), nextSeed.chosen});
    }
    /// A match of this mode with the levels and rule set last chosen.
    Setup newSetup(Mode mode) { return chosenSetup(config, settings, mode, takeSeed()); }
};

}  // namespace battleship
