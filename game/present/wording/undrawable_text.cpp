#include "game/present/wording/undrawable_text.hpp"

#include <set>

#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/wording/mission_words.hpp"

namespace battleship {
namespace {

void checkCampaignText(const Campaign& campaign, const auto& check) {
    for (const Chapter& chapter : campaign.chapters)
        check(campaignFileName, phrase("the name of {entry}", chapter.id), chapter.name);
    for (const Mission& mission : campaign.missions) {
        check(campaignFileName, phrase("the name of {entry}", mission.id()), mission.rules->name);
        check(campaignFileName, phrase("the description of {entry}", mission.id()),
              briefingOf(mission));
    }
}

}  // namespace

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
        if (!level.commander) continue;
        const Phrase commander = phrase("the commander of {entry}", level.id);
        check(levelsFileName, commander, level.commander->callSign);
        check(levelsFileName, commander, level.commander->flagshipName);
        for (const std::string& line : level.commander->dossier)
            check(levelsFileName, commander, line);
    }
    const auto checkRemarks = [&](std::string_view file, const Messages& messages) {
        for (const auto& [occasion, remarks] : messages) {
            for (const std::string& remark : remarks) check(file, phrase("a remark"), remark);
        }
    };
    checkRemarks(messagesFileName, config.messages);
    for (const auto& [id, voice] : config.voices) checkRemarks(voicesFileName, voice);
    for (const Weather& weather : config.weathers)
        check(weatherFileName, phrase("the name of {entry}", weather.id), weather.name);
    checkCampaignText(config.campaign, check);
    return warnings;
}

}  // namespace battleship
