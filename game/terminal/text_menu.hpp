#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/io/config/config.hpp"
#include "engine/text/phrase.hpp"
#include "game/terminal/console.hpp"

namespace battleship {

struct MenuItem {
    std::string id;
    Phrase name;
    std::string description;
};

void showMenu(Console& console, const std::vector<MenuItem>& items);
/// These two return the id chosen.
std::string askMenu(Console& console, std::string_view question, const std::vector<MenuItem>& items,
                    const std::string& defaultId);
std::string askRules(Console& console, const Config& config);

/// Nothing for an answer that is neither yes nor no.
std::optional<bool> yesOrNo(std::string_view answer);
bool wantsRematch(Console& console);

}  // namespace battleship
