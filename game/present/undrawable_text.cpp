#include "game/present/undrawable_text.hpp"

#include <set>

#include <fmt/format.h>

#include "engine/io/text.hpp"

namespace battleship {

std::vector<std::string> undrawableTextIn(const Config& config,
                                          const std::function<bool(std::string_view)>& canDraw) {
    std::vector<std::string> warnings;
    std::set<std::string_view> filesNamed;
    const auto check = [&](std::string_view file, const std::string& what,
                           const std::string& text) {
        if (filesNamed.contains(file) || canDraw(text)) return;
        filesNamed.insert(file);
        warnings.push_back(
            fmt::format("{}: no font here can draw {}, {}, so the window shows boxes in its place",
                        file, what, inQuotes(text)));
    };
    for (const SharedRules& rules : config.ruleSets) {
        for (const ShipClass& ship : rules->fleets.blue)
            check("rules.json", "the name of a ship in " + rules->id, ship.name);
        check("rules.json", "the name of " + rules->id, rules->name);
        check("rules.json", "the description of " + rules->id, rules->description);
    }
    for (const Level& level : config.levels) {
        check("ai.json", "the name of " + level.id, level.name);
        check("ai.json", "the description of " + level.id, level.description);
    }
    for (const auto& [occasion, remarks] : config.messages) {
        for (const std::string& remark : remarks) check("messages.json", "a remark", remark);
    }
    return warnings;
}

}  // namespace battleship
