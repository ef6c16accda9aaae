#include "game/terminal/text_game.hpp"

#include <array>
#include <vector>

#include <fmt/format.h>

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

/// Returns the id chosen.
std::string askMenu(Console& console, std::string_view subject, const std::vector<MenuItem>& items,
                    const std::string& defaultId) {
    console.say();
    for (std::size_t index = 0; index < items.size(); ++index) {
        const MenuItem& item = items[index];
        console.say(fmt::format("{:3}. {}{}{}", index + 1, item.name,
                                item.description.empty() ? "" : ": ", item.description));
    }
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

Mode askMode(Console& console) {
    std::vector<MenuItem> items;
    items.reserve(allModes.size());
    for (const Mode mode : allModes)
        items.push_back({std::string(modeId(mode)), std::string(modeName(mode)), ""});
    return modeWithId(askMenu(console, "a mode", items, items.front().id)).value();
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
            if (!wantsRematch(console)) break;
            duel = logbook.begin(duel.setup().rematch());
        }
    } catch (const PlayerQuit&) {
        if (logbook.matchIsSaved())
            console.say("The match is saved. To carry on, run: battleship text --resume");
    }
    console.say("Goodbye, Commander.");
}

}  // namespace

void playTextGame(Console& console, const FleetFiles& files, Logbook& logbook,
                  std::optional<Mode> mode, Settings choices, Seed seed) {
    playUntilDone(console, files, logbook, [&] {
        if (!mode) {
            console.say(console.inked(Ink::Strong, "BATTLESHIP"));
            console.say(storyFirstLine);
            console.say(storySecondLine);
            console.say(
                "The navies are the IRF and the PBF for short. Type help or quit at any prompt.");
            mode = askMode(console);
            askRemainingChoices(console, files.config, *mode, choices);
        }
        return logbook.begin(chosenSetup(files.config, choices, *mode, seed));
    });
}

void resumeTextGame(Console& console, const FleetFiles& files, Logbook& logbook, const Duel& duel) {
    console.say(fmt::format("Resuming {} rules, {}.", duel.rules().name, pairingOf(duel.setup())));
    playUntilDone(console, files, logbook, [&] { return duel; });
}

}  // namespace battleship
