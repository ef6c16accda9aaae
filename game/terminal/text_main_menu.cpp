#include "game/terminal/text_main_menu.hpp"

#include "game/present/settings/chosen_setup.hpp"
#include "game/present/settings/opponents.hpp"
#include "game/present/storage/player_data.hpp"
#include "game/present/wording/date_words.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/rules_words.hpp"
#include "game/terminal/text_meeting.hpp"
#include "game/terminal/text_menu.hpp"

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
                            withAid(turnsIn(save), save), save.date)});
    }
    return items;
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

}  // namespace

FirstMatch askForFirstMatch(const TextGame& game, Settings choices, StartingSeed seed) {
    Console& console = game.console;
    const Config& config = game.files.config;
    PlayerData& data = game.data;
    console.say(console.inked(Ink::Strong, tr("BATTLESHIP")));
    for (const std::string& line : premise()) console.say(line);
    console.say(
        tr("The navies are the IRF and the PBF for short. Type help or quit at any prompt."));
    while (true) {
        const std::string choice =
            askMode(console, !data.matches.list(MatchStore::Shelf::Unfinished).empty(),
                    !config.campaign.missions.empty());
        if (const auto mode = modeWithId(choice)) {
            askRemainingChoices(console, config, data.profile.service(), *mode, choices);
            return data.keeper.begin(chosenSetup(config, choices, *mode, seed));
        }
        if (choice == "host") return askHowToHost(game, choices);
        if (choice == "join") return askWhomToJoin(game, choices);
        if (auto record = askForOtherMatch(console, config, data, choice, seed)) return *record;
    }
}

void listSavedMatches(Console& console, const std::vector<SavedMatch>& saves) {
    showMenu(console, menuOf(saves));
    console.say(saves.empty() ? tr("No match is saved.")
                              : tr("To carry on with one, run: battleship text --resume NUMBER"));
}

void announceResuming(Console& console, const Record& record) {
    console.say(tr("Resuming {rules}, {pairing}.", rulesLabel(*record.setup.rules),
                   pairingOf(record.setup)));
}

}  // namespace battleship
