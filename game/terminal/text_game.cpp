#include "game/terminal/text_game.hpp"

#include <variant>

#include "engine/io/system.hpp"
#include "game/language/translation.hpp"
#include "game/present/remote/resumed_match.hpp"
#include "game/present/settings/chosen_setup.hpp"
#include "game/present/storage/player_data.hpp"
#include "game/terminal/text_career.hpp"
#include "game/terminal/text_main_menu.hpp"
#include "game/terminal/text_match.hpp"
#include "game/terminal/text_menu.hpp"
#include "game/terminal/text_sitting.hpp"

namespace battleship {
namespace {

void playWithRematches(const TextGame& game, Record record) {
    Console& console = game.console;
    PlayerData& data = game.data;
    RunningBots bots(game.startBot);
    while (true) {
        record = playTextMatch(console, record, game.files, data.keeper, bots);
        tellEarnings(console, record, game.files.config, data.profile);
        data.keeper.leave();
        if (!wantsRematch(console)) return;
        record = data.keeper.begin(record.rematch());
    }
}

/// `firstMatch` may ask questions of its own.
Fallible<> playUntilDone(const TextGame& game, const std::function<FirstMatch()>& firstMatch) {
    Console& console = game.console;
    MatchKeeper& keeper = game.data.keeper;
    Fallible<> outcome;
    try {
        const FirstMatch first = firstMatch();
        if (const auto* record = std::get_if<Record>(&first); record == nullptr) {
            outcome = playTextSitting(game, *std::get<std::unique_ptr<NetworkMatch>>(first));
        } else if (record->sitting) {
            outcome = playTextSitting(game, *resumedMatch(game.network, keeper, *record));
        } else {
            playWithRematches(game, *record);
        }
    } catch (const PlayerQuit&) {
        // Whatever was being played has been saved already.
    }
    if (keeper.matchIsSaved())
        console.say(tr("The match is saved. To carry on, run: battleship text --resume"));
    if (const auto file = keeper.recordFile(); file && keeper.matchIsSaved())
        console.say(tr("It is recorded only when it ends, so add --record again, naming {file}",
                       nameOf(*file)));
    if (outcome) console.say(tr("Goodbye, Commander."));
    return outcome;
}

}  // namespace

Fallible<> playTextGame(const TextGame& game, std::optional<Mode> mode, const Settings& choices,
                        StartingSeed seed) {
    return playUntilDone(game, [&]() -> FirstMatch {
        if (!mode) return askForFirstMatch(game, choices, seed);
        return game.data.keeper.begin(chosenSetup(game.files.config, choices, *mode, seed));
    });
}

Fallible<> resumeTextGame(const TextGame& game, const Record& record) {
    announceResuming(game.console, record);
    if (game.data.matches.list(MatchStore::Shelf::Unfinished).size() > 1)
        game.console.say(tr("Other matches are saved too. To list them, run: battleship saves"));
    return playTextFrom(game, record);
}

Fallible<> playTextFrom(const TextGame& game, const Record& record) {
    return playUntilDone(game, [&] { return record; });
}

Fallible<> playTextFrom(const TextGame& game, std::unique_ptr<NetworkMatch> match) {
    return playUntilDone(game, [&] { return std::move(match); });
}

}  // namespace battleship
