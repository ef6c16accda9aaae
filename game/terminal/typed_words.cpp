#include "game/terminal/typed_words.hpp"

#include <algorithm>
#include <map>

#include "engine/bots/typed_order.hpp"
#include "engine/io/placement/placement_words.hpp"
#include "game/language/translation.hpp"

namespace battleship {
namespace {

/// Each English word, with its spellings in the player's language.
std::map<std::string, std::string> vocabulary() {
    // TRANSLATORS: a word to type at a prompt. Give each spelling that it should take, with spaces
    // between.
    return {{"help", trIn("typed", "help")},
            {"quit", trIn("typed", "quit")},
            {"yes", trIn("typed", "yes")},
            {"no", trIn("typed", "no")},
            {"random", trIn("typed", "random")},
            {"file", trIn("typed", "file")},
            {"undo", trIn("typed", "undo")},
            {"retry", trIn("typed", "retry")},
            {"grids", trIn("typed", "grids")},
            {"weapons", trIn("typed", "weapons")},
            {"hint", trIn("typed", "hint")},
            {"say", trIn("typed", "say")},
            {"mute", trIn("typed", "mute")},
            {"unmute", trIn("typed", "unmute")},
            {"surrender", trIn("typed", "surrender")},
            {"right", trIn("typed", "right")},
            {"left", trIn("typed", "left")},
            {"down", trIn("typed", "down")},
            {"up", trIn("typed", "up")},
            {"across", trIn("typed", "across")}};
}

}  // namespace

std::string englishWord(std::string_view word) {
    const std::string key = caseFolded(word);
    for (const auto& [english, spellings] : vocabulary()) {
        if (std::ranges::count(wordsOf(caseFolded(spellings), " "), key) > 0) return english;
    }
    return lowerCase(word);
}

TypedCommand commandIn(std::string_view answer) {
    const std::string_view first = answer.substr(0, answer.find_first_of(" \t"));
    return {englishWord(first), trimmed(answer.substr(first.size()))};
}

std::string withEnglishDirection(std::string_view answer) {
    const std::size_t start = answer.find_last_of(" \t,") + 1;
    const std::string last = englishWord(answer.substr(start));
    return parseDirection(last) ? std::string(answer.substr(0, start)) + last : std::string(answer);
}

std::string inEnglishOrder(std::string_view answer, const std::vector<Weapon>& weapons) {
    std::string order = withEnglishDirection(answer);
    for (const Weapon& weapon : weapons) {
        const std::string name = trConfig(weapon.name);
        const std::string folded = caseFolded(order) + ' ';
        if (name != weapon.name && folded.starts_with(caseFolded(name) + ' '))
            return weapon.id + folded.substr(caseFolded(name).size());
    }
    return order;
}

std::string nameToType(const Weapon& weapon) {
    const std::string name = trConfig(weapon.name);
    return name == weapon.name ? weapon.id : lowerCase(name);
}

std::string orderToType(const Weapon& weapon, const WeaponUse& use) {
    std::vector<std::string> words = wordsOf(typedOrder(weapon, use), " ");
    words.front() = nameToType(weapon);
    if (words.size() > 2) words.back() = wordsOf(vocabulary().at(words.back()), " ").front();
    return joined(words, " ");
}

}  // namespace battleship
