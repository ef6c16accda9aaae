#include "game/terminal/text_game.hpp"

#include <vector>

#include <fmt/format.h>

#include "engine/io/system.hpp"
#include "engine/text/unicode.hpp"
#include "game/present/settings/chosen_setup.hpp"
#include "game/present/settings/opponents.hpp"
#include "game/present/wording/date_words.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/terminal/text_career.hpp"
#include "game/terminal/text_match.hpp"

namespace battleship {
namespace {

struct MenuItem {
    std::string id;
    std::string name;
    std::string description;
};

void showMenu(Console& console, const std::vector<MenuItem>& items) {
    for (std::size_t index = 0; index < items.size(); ++index) {
        const MenuItem& item = items[index];
        console.say(
            fmt::format("{:3}. {}", index + 1, joined({item.name, item.description}, ": ")));
    }
}

/// Returns the id chosen.
std::string askMenu(Console& console, std::string_view question, const std::vector<MenuItem>& items,
                    const std::string& defaultId) {
    console.say();
    showMenu(console, items);
    const std::string help =
        tr("Type a number from 1 to {last} or a name, or just press Enter for {usual}.",
           items.size(), defaultId);
    while (true) {
        const std::string answer =
            lowerCase(console.ask(fmt::format("{} [{}]:", question, defaultId), help));
        if (answer.empty()) return defaultId;
        for (std::size_t index = 0; index < items.size(); ++index) {
            const MenuItem& item = items[index];
            if (answer == std::to_string(index + 1) || answer == lowerCase(item.id) ||
                answer == lowerCase(item.name))
                return item.id;
        }
        console.say(tr("{typed} is not one of those.", inQuotes(answer)) + ' ' + help);
    }
}

/// Returns the id of a mode, or of one of the choices after them.
std::string askMode(Console& console, bool anyIsSaved, bool hasCampaign) {
    std::vector<MenuItem> items;
    items.reserve(allModes.size());
    for (const Mode mode : allModes)
        items.push_back({std::string(modeId(mode)), modeName(mode), ""});
    if (anyIsSaved)
        items.push_back({"continue", tr("Continue"), tr("carry on with a saved match")});
    if (hasCampaign) items.push_back({"campaign", tr("Campaign"), ""});
    items.push_back({"daily", tr("Daily hunt"), ""});
    return askMenu(console, tr("Choose a mode"), items, items.front().id);
}

const Mission& askMission(Console& console, const Campaign& campaign,
                          const CampaignProgress& progress) {
    std::vector<MenuItem> items;
    for (const Mission& mission : campaign.missions) {
        if (progress.isOpen(mission, campaign))
            items.push_back({mission.id(), trConfig(mission.rules->name),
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
        items.push_back({std::to_string(items.size() + 1), pairingOf(save.setup),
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
    std::vector<MenuItem> ruleSets;
    std::vector<MenuItem> levels;
    for (const SharedRules& rules : config.ruleSets)
        ruleSets.push_back({rules->id, trConfig(rules->name), descriptionOf(*rules)});
    for (const Level* level : levelsOnOffer(config, service))
        levels.push_back({level->id, trConfig(level->name), trConfig(level->description)});
    const std::string& usualLevel = config.defaultLevel().id;

    if (choices.rules.empty())
        choices.rules = askMenu(console, tr("Choose a rule set"), ruleSets, ruleSets.front().id);
    if (choices.blueLevel.empty() && mode == Mode::ComputerVsComputer)
        choices.blueLevel = askMenu(console, tr("Choose the {side}'s level", callSign(Side::Blue)),
                                    levels, usualLevel);
    if (choices.level.empty() && mode != Mode::PlayerVsPlayer)
        choices.level = askMenu(console, tr("Choose the {side}'s level", callSign(Side::Red)),
                                levels, usualLevel);
    console.say();
}

bool wantsRematch(Console& console) {
    const std::string help = tr("Type Y for a rematch, or N to leave.");
    while (true) {
        const std::string answer =
            lowerCase(console.ask(tr("Would you like to play again? (Y/N)"), help));
        if (answer == "y" || answer == "yes") return true;
        if (answer == "n" || answer == "no") return false;
        console.say(help);
    }
}

/// `firstMatch` may ask questions of its own.
void playUntilDone(Console& console, const FleetFiles& files, PlayerData& data,
                   const std::function<Record()>& firstMatch) {
    try {
        Record record = firstMatch();
        while (true) {
            record = playTextMatch(console, record, files, data.keeper);
            tellEarnings(console, record, files.config, data.profile);
            data.keeper.leave();
            if (!wantsRematch(console)) break;
            record = data.keeper.begin(record.rematch());
        }
    } catch (const PlayerQuit&) {
        if (data.keeper.matchIsSaved())
            console.say(tr("The match is saved. To carry on, run: battleship text --resume"));
        if (const auto file = data.keeper.recordFile(); file && data.keeper.matchIsSaved())
            console.say(tr("It is recorded only when it ends, so add --record again, naming {file}",
                           nameOf(*file)));
    }
    console.say(tr("Goodbye, Commander."));
}

}  // namespace

void playTextGame(Console& console, const FleetFiles& files, PlayerData& data,
                  std::optional<Mode> mode, Settings choices, StartingSeed seed) {
    playUntilDone(console, files, data, [&] {
        if (!mode) {
            console.say(console.inked(Ink::Strong, tr("BATTLESHIP")));
            for (const std::string& line : story()) console.say(line);
            console.say(tr(
                "The navies are the IRF and the PBF for short. Type help or quit at any prompt."));
            while (true) {
                const std::string choice =
                    askMode(console, !data.matches.list(MatchStore::Shelf::Unfinished).empty(),
                            !files.config.campaign.missions.empty());
                mode = modeWithId(choice);
                if (mode) break;
                if (auto record = askForOtherMatch(console, files.config, data, choice, seed))
                    return *record;
            }
            askRemainingChoices(console, files.config, data.profile.service(), *mode, choices);
        }
        return data.keeper.begin(chosenSetup(files.config, choices, *mode, seed));
    });
}

void resumeTextGame(Console& console, const FleetFiles& files, PlayerData& data,
                    const Record& record) {
    announceResuming(console, record);
    if (data.matches.list(MatchStore::Shelf::Unfinished).size() > 1)
        console.say(tr("Other matches are saved too. To list them, run: battleship saves"));
    playTextFrom(console, files, data, record);
}

void playTextFrom(Console& console, const FleetFiles& files, PlayerData& data,
                  const Record& record) {
    playUntilDone(console, files, data, [&] { return record; });
}

void listSavedMatches(Console& console, const std::vector<SavedMatch>& saves) {
    showMenu(console, menuOf(saves));
    console.say(saves.empty() ? tr("No match is saved.")
                              : tr("To carry on with one, run: battleship text --resume NUMBER"));
}

}  // namespace battleship
