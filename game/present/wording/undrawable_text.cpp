#include "game/present/wording/undrawable_text.hpp"

#include <set>

#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"

namespace battleship {

std::vector<std::string> undrawableTextIn(const Config& config,
                                          const std::function<bool(std::string_view)>& canDraw) {
    std::vector<std::string> warnings;
    std::set<std::string_view> filesNamed;
    const auto check = [&](std::string_view file, const Phrase& what, const std::string& text) {
        if (filesNamed.contains(file) || canDraw(text)) return;
        filesNamed.insert(file);
        warnings.push_back(tr(
            "{file}: no font here can draw {what}, {text}, so the window shows boxes in its place",
            file, what, inQuotes(text)));
    };
    for (const SharedRules& rules : config.ruleSets) {
        for (const Side side : bothSides) {
            for (const ShipClass& ship : rules->fleets[side])
                check(rulesFileName, phrase("the name of a ship in {rules}", rules->id), ship.name);
            for (const Weapon& weapon : rules->weapons[side])
                check(rulesFileName, phrase("the name of {entry}", weapon.id), weapon.name);
        }
        check(rulesFileName, phrase("the name of {entry}", rules->id), rules->name);
        check(rulesFileName, phrase("the description of {entry}", rules->id), rules->description);
    }
    for (const Level& level : config.levels) {
        check(levelsFileName, phrase("the name of {entry}", level.id), level.name);
        check(levelsFileName, phrase("the description of {entry}", level.id), level.description);
    }
    for (const auto& [occasion, remarks] : config.messages) {
        for (const std::string& remark : remarks)
            check(messagesFileName, phrase("a remark"), remark);
    }
    for (const Weather& weather : config.weathers)
        check(weatherFileName, phrase("the name of {entry}", weather.id), weather.name);
    return warnings;
}

}  // namespace battleship
