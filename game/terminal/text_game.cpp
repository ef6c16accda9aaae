#include "game/terminal/text_game.hpp"

#include <variant>
#include <vector>

#include "engine/io/system.hpp"
#include "engine/text/unicode.hpp"
#include "game/present/remote/resumed_match.hpp"
#include "game/present/settings/chosen_setup.hpp"
#include "game/present/settings/opponents.hpp"
#include "game/present/wording/date_words.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/terminal/text_career.hpp"
#include "game/terminal/text_match.hpp"
#include "game/terminal/text_meeting.hpp"
#include "game/terminal/text_menu.hpp"
#include "game/terminal/text_sitting.hpp"

namespace battleship {
namespace {

/// Returns the id of a mode, or of one of the choices after them.
std::string askMode(Console& console, bool anyIsSaved, bool hasCampaign) {
    std::vector<MenuItem> items;
    items.reserve(allModes.size());
    for (const Mode mode : allModes)
        items.push_back({std::string(modeId(mode)), modeName(mode), ""});
    if (anyIsSaved)
        items.push_back({"continue", phrase("Continue"), tr("carry on with a saved match")});
    if (hasCampaign) items.push_back({"campaign", phrase("Campaign"), ""});
    items.push_back({"daily", phrase("Daily hunt"), ""});
    items.push_back({"host", phrase("Host a battle"), tr("for a friend on another machine")});
    items.push_back({"join", phrase("Join a battle"), ""});
    return askMenu(console, tr("Choose a mode"), items, items.front().id);
}

const Mission& askMission(Console& console, const Campaign& campaign,
                          const CampaignProgress& progress) {
    std::vector<MenuItem> items;
    for (const Mission& mission : campaign.missions) {
        if (progress.isOpen(mission, campaign))
            items.push_back({mission.id(), fromConfig(mission.rules->name),
                             tr("{stars} of {most} stars", progress.starsIn(mission).count(),
                                starsInAMission)});
    }
    const Mission* next = progress.nextIn(campaign);
    return *campaign.find(askMenu(console, tr("Choose a mission"), items,
                                  next != nullptr ? next->id() : items.back().id));
}

std::vector<MenuItem> menuOf(const std::vector<SavedMatch>& saves) {
    std::vector<MenuItem> items;
    items.reserve(saves.size());
    for (const auto& [file, save] : saves) {
        items.push_back({std::to_string(items.size() + 1), verbatim(pairingOf(save.setup)),
                         tr("{rules}, {length}, begun {date}", rulesLabel(*save.setup.rules),
                            withAid(lengthOf(save), save), save.date)});
    }
    return items;
}

void announceResuming(Console& console, const Record& record) {
    console.say(tr("Resuming {rules}, {pairing}.", rulesLabel(*record.setup.rules),
                   pairingOf(record.setup)));
}

/// Says why, if there is nothing to carry on with.
std::optional<Record> askForSavedMatch(Console& console, PlayerData& data) {
    const auto saves = data.matches.savedMatches();
    if (!saves || saves->empty()) {
        console.say(tr("No saved match could be opened."));
        return std::nullopt;
    }
    const int number = std::stoi(askMenu(console, tr("Choose a match"), menuOf(*saves), "1"));
    auto record = data.keeper.resume((*saves)[number - 1]);
    if (!record) {
        console.say(sentence(record.error()));
        return std::nullopt;
    }
    announceResuming(console, *record);
    return std::move(*record);
}

/// For a choice that is no mode. Says why, if there is nothing to play.
std::optional<Record> askForOtherMatch(Console& console, const Config& config, PlayerData& data,
                                       const std::string& choice, StartingSeed seed) {
    if (choice == "continue") return askForSavedMatch(console, data);
    if (choice == "campaign")
        return data.keeper.begin(missionSetup(
            config, askMission(console, config.campaign, data.profile.service().campaign), seed));
    const auto hunt = data.keeper.takeUpHunt(localToday(), localToday());
    if (hunt) return *hunt;
    console.say(sentence(hunt.error()));
    return std::nullopt;
}

void askRemainingChoices(Console& console, const Config& config, const ServiceRecord& service,
                         Mode mode, Settings& choices) {
    std::vector<MenuItem> levels;
    for (const Level* level : levelsOnOffer(config, service))
        levels.push_back({level->id, fromConfig(level->name), trConfig(level->description)});
    const std::string& usualLevel = config.defaultLevel().id;

    if (choices.rules.empty()) choices.rules = askRules(console, config);
    if (choices.blueLevel.empty() && mode == Mode::ComputerVsComputer)
        choices.blueLevel = askMenu(console, tr("Choose the {side}'s level", callSign(Side::Blue)),
                                    levels, usualLevel);
    if (choices.level.empty() && mode != Mode::PlayerVsPlayer)
        choices.level = askMenu(console, tr("Choose the {side}'s level", callSign(Side::Red)),
                                levels, usualLevel);
    console.say();
}

using FirstMatch = std::variant<Record, std::unique_ptr<NetworkMatch>>;

FirstMatch askForFirstMatch(const TextGame& game, Settings choices, StartingSeed seed) {
    const auto& [console, files, data, network, startBot] = game;
    console.say(console.inked(Ink::Strong, tr("BATTLESHIP")));
    for (const std::string& line : story()) console.say(line);
    console.say(
        tr("The navies are the IRF and the PBF for short. Type help or quit at any prompt."));
    while (true) {
        const std::string choice =
            askMode(console, !data.matches.list(MatchStore::Shelf::Unfinished).empty(),
                    !files.config.campaign.missions.empty());
        if (const auto mode = modeWithId(choice)) {
            askRemainingChoices(console, files.config, data.profile.service(), *mode, choices);
            return data.keeper.begin(chosenSetup(files.config, choices, *mode, seed));
        }
        if (choice == "host") return askHowToHost(game, choices);
        if (choice == "join") return askWhomToJoin(game, choices);
        if (auto record = askForOtherMatch(console, files.config, data, choice, seed))
            return *record;
    }
}

void playWithRematches(const TextGame& game, Record record) {
    const auto& [console, files, data, network, startBot] = game;
    RunningBots bots(startBot);
    while (true) {
        record = playTextMatch(console, record, files, data.keeper, bots);
        tellEarnings(console, record, files.config, data.profile);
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

void listSavedMatches(Console& console, const std::vector<SavedMatch>& saves) {
    showMenu(console, menuOf(saves));
    console.say(saves.empty() ? tr("No match is saved.")
                              : tr("To carry on with one, run: battleship text --resume NUMBER"));
}

}  // namespace battleship
