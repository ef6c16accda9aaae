#include "game/terminal/text_game.hpp"

#include <array>
#include <vector>

#include <fmt/format.h>

#include "engine/io/system.hpp"
#include "engine/io/text.hpp"
#include "game/present/choices.hpp"
#include "game/present/wording.hpp"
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
        console.say(fmt::format("{:3}. {}{}{}", index + 1, item.name,
                                item.description.empty() ? "" : ": ", item.description));
    }
}

/// Returns the id chosen.
std::string askMenu(Console& console, std::string_view subject, const std::vector<MenuItem>& items,
                    const std::string& defaultId) {
    console.say();
    showMenu(console, items);
    const std::string help =
        fmt::format("Type a number from 1 to {} or a name, or just press Enter for {}.",
                    items.size(), defaultId);
    while (true) {
        const std::string answer =
            lowerCase(console.ask(fmt::format("Choose {} [{}]:", subject, defaultId), help));
        if (answer.empty()) return defaultId;
        for (std::size_t index = 0; index < items.size(); ++index) {
            const MenuItem& item = items[index];
            if (answer == std::to_string(index + 1) || answer == lowerCase(item.id) ||
                answer == lowerCase(item.name))
                return item.id;
        }
        console.say(fmt::format("{} is not one of those. {}", inQuotes(answer), help));
    }
}

/// Nothing stands for carrying on with a saved match.
std::optional<Mode> askMode(Console& console, bool anyIsSaved) {
    std::vector<MenuItem> items;
    items.reserve(allModes.size() + 1);
    for (const Mode mode : allModes)
        items.push_back({std::string(modeId(mode)), std::string(modeName(mode)), ""});
    if (anyIsSaved) items.push_back({"continue", "Continue", "carry on with a saved match"});
    return modeWithId(askMenu(console, "a mode", items, items.front().id));
}

std::vector<MenuItem> menuOf(const std::vector<SavedMatch>& saves) {
    std::vector<MenuItem> items;
    items.reserve(saves.size());
    for (const auto& [file, save] : saves) {
        items.push_back({std::to_string(items.size() + 1), pairingOf(save.setup),
                         fmt::format("{} rules, {}{}, begun {}", save.setup.rules->name,
                                     counted(static_cast<int>(save.turns.size()), "turn"),
                                     aidSuffix(save), save.date)});
    }
    return items;
}

void announceResuming(Console& console, const Duel& duel) {
    console.say(fmt::format("Resuming {} rules, {}.", duel.rules().name, pairingOf(duel.setup())));
}

/// Says why, if there is nothing to carry on with.
std::optional<Duel> askForSavedMatch(Console& console, Logbook& logbook) {
    const auto saves = logbook.savedMatches();
    if (!saves || saves->empty()) {
        console.say("No saved match could be opened.");
        return std::nullopt;
    }
    const int number = std::stoi(askMenu(console, "a match", menuOf(*saves), "1"));
    auto duel = logbook.resume((*saves)[number - 1]);
    if (!duel) {
        console.say(sentence(duel.error()));
        return std::nullopt;
    }
    announceResuming(console, *duel);
    return std::move(*duel);
}

void askRemainingChoices(Console& console, const Config& config, Mode mode, Settings& choices) {
    std::vector<MenuItem> ruleSets;
    std::vector<MenuItem> levels;
    for (const SharedRules& rules : config.ruleSets)
        ruleSets.push_back({rules->id, rules->name, rules->description});
    for (const Level& level : config.levels)
        levels.push_back({level.id, level.name, level.description});
    const std::string& usualLevel = config.defaultLevel().id;

    if (choices.rules.empty())
        choices.rules = askMenu(console, "a rule set", ruleSets, ruleSets.front().id);
    if (choices.blueLevel.empty() && mode == Mode::ComputerVsComputer)
        choices.blueLevel = askMenu(console, "the PBF's level", levels, usualLevel);
    if (choices.level.empty() && mode != Mode::PlayerVsPlayer)
        choices.level = askMenu(console, "the IRF's level", levels, usualLevel);
    console.say();
}

bool wantsRematch(Console& console) {
    constexpr std::string_view help = "Type Y for a rematch, or N to leave.";
    while (true) {
        const std::string answer =
            lowerCase(console.ask("Would you like to play again? (Y/N)", help));
        if (answer == "y" || answer == "yes") return true;
        if (answer == "n" || answer == "no") return false;
        console.say(help);
    }
}

/// `firstMatch` may ask questions of its own.
void playUntilDone(Console& console, const FleetFiles& files, Logbook& logbook,
                   const std::function<Duel()>& firstMatch) {
    try {
        Duel duel = firstMatch();
        while (true) {
            playTextMatch(console, duel, files, logbook);
            logbook.leave();
            if (!wantsRematch(console)) break;
            duel = logbook.begin(duel.setup().rematch());
        }
    } catch (const PlayerQuit&) {
        if (logbook.matchIsSaved())
            console.say("The match is saved. To carry on, run: battleship text --resume");
        if (const auto file = logbook.recordFile(); file && logbook.matchIsSaved())
            console.say(
                fmt::format("It is recorded only when it ends, so add --record again, naming {}",
                            nameOf(*file)));
    }
    console.say("Goodbye, Commander.");
}

}  // namespace

void playTextGame(Console& console, const FleetFiles& files, Logbook& logbook,
                  std::optional<Mode> mode, Settings choices, StartingSeed seed) {
    playUntilDone(console, files, logbook, [&] {
        if (!mode) {
            console.say(console.inked(Ink::Strong, "BATTLESHIP"));
            console.say(storyFirstLine);
            console.say(storySecondLine);
            console.say(
                "The navies are the IRF and the PBF for short. Type help or quit at any prompt.");
            while (true) {
                mode = askMode(console, !logbook.list(Logbook::Shelf::Unfinished).empty());
                if (mode) break;
                if (auto saved = askForSavedMatch(console, logbook)) return *saved;
            }
            askRemainingChoices(console, files.config, *mode, choices);
        }
        return logbook.begin(chosenSetup(files.config, choices, *mode, seed));
    });
}

void resumeTextGame(Console& console, const FleetFiles& files, Logbook& logbook, const Duel& duel) {
    announceResuming(console, duel);
    if (logbook.list(Logbook::Shelf::Unfinished).size() > 1)
        console.say("Other matches are saved too. To list them, run: battleship saves");
    playUntilDone(console, files, logbook, [&] { return duel; });
}

void listSavedMatches(Console& console, const std::vector<SavedMatch>& saves) {
    showMenu(console, menuOf(saves));
    console.say(saves.empty() ? "No match is saved."
                              : "To carry on with one, run: battleship text --resume NUMBER");
}

}  // namespace battleship
