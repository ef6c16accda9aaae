#include "game/terminal/text_menu.hpp"

#include <fmt/format.h>

#include "game/language/translation.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/rules_words.hpp"
#include "game/terminal/typed_words.hpp"

namespace battleship {

void showMenu(Console& console, const std::vector<MenuItem>& items) {
    for (std::size_t index = 0; index < items.size(); ++index) {
        const MenuItem& item = items[index];
        console.say(fmt::format("{:3}. {}", index + 1, labelled(tr(item.name), item.description)));
    }
}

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
                answer == lowerCase(item.name.english()) || answer == lowerCase(tr(item.name)))
                return item.id;
        }
        console.say(tr("{typed} is not one of those.", inQuotes(answer)) + ' ' + help);
    }
}

std::string askRules(Console& console, const Config& config) {
    std::vector<MenuItem> items;
    items.reserve(config.ruleSets.size());
    for (const SharedRules& rules : config.ruleSets)
        items.push_back({rules->id, fromConfig(rules->name), descriptionOf(*rules)});
    return askMenu(console, tr("Choose a rule set"), items, items.front().id);
}

std::optional<bool> yesOrNo(std::string_view answer) {
    const std::string word = englishWord(answer);
    if (word == "y" || word == "yes") return true;
    if (word == "n" || word == "no") return false;
    return std::nullopt;
}

bool wantsRematch(Console& console) {
    const std::string help = tr("Type Y for a rematch, or N to leave.");
    while (true) {
        if (const auto wish = yesOrNo(console.ask(tr("Would you like to play again? (Y/N)"), help)))
            return *wish;
        console.say(help);
    }
}

}  // namespace battleship
