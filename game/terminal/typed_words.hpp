#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/weapon.hpp"

namespace battleship {

// A prompt takes the words of the player's language, and always the English ones.

/// The English for a command or a direction. Any other word is only put in lower case.
std::string englishWord(std::string_view word);

/// An answer such as `say Good luck!` or `file fleet.csv`.
struct TypedCommand {
    /// The first, as `englishWord` gives it.
    std::string word;
    /// Trimmed.
    std::string_view rest;
};

TypedCommand commandIn(std::string_view answer);

/// The answer with a direction at its end in English.
std::string withEnglishDirection(std::string_view answer);
/// The same, and with a weapon's id in place of its name at the start.
std::string inEnglishOrder(std::string_view answer, const std::vector<Weapon>& weapons);

/// How the player is told to type these: in English, by the weapon's id.
std::string nameToType(const Weapon& weapon);
std::string orderToType(const Weapon& weapon, const WeaponUse& use);

}  // namespace battleship
