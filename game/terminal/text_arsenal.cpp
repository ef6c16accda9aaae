#include "game/terminal/text_arsenal.hpp"

#include <string>
#include <vector>

#include <fmt/format.h>

#include "engine/bots/typed_order.hpp"
#include "game/language/translation.hpp"
#include "game/present/wording/shot_words.hpp"
#include "game/present/wording/weapon_words.hpp"
#include "game/terminal/typed_words.hpp"

namespace battleship {

void tellSupply(Console& console, const Referee& referee) {
    const Side side = referee.turn();
    std::vector<std::string> ready;
    std::vector<std::string> dear;
    std::vector<std::string> lost;
    for (const Weapon& weapon : referee.rules().weapons[side]) {
        const std::string priced = fmt::format("{} ({})", nameToType(weapon), weapon.cost);
        const Ruling usable = referee.checkWeapon(weapon);
        if (usable) {
            ready.push_back(priced);
        } else if (usable.error().reason == Refusal::Reason::WeaponLost) {
            lost.push_back(nameToType(weapon));
        } else if (usable.error().reason == Refusal::Reason::TooLittleSupply) {
            dear.push_back(priced);
        }
    }
    if (ready.empty() && dear.empty()) return;
    console.say(joined({tr("{side} supply: {supply} of {most}.", callSign(side),
                           referee.supplyOf(side), referee.rules().supply.most),
                        ready.empty() ? "" : tr("Ready: {weapons}.", joined(ready, ", "))},
                       " "));
    const std::string rest =
        joined({dear.empty() ? "" : tr("Not yet: {weapons}.", joined(dear, ", ")),
                lost.empty() ? "" : tr("Lost: {weapons}.", joined(lost, ", "))},
               " ");
    if (!rest.empty()) console.say(console.inked(Ink::Faint, "  " + rest));
}

void tellWeapons(Console& console, const Referee& referee) {
    const Rules& rules = referee.rules();
    const Side side = referee.turn();
    if (rules.weapons[side].empty()) return console.say(tr("This side has no weapons."));
    console.say(supplyRulesOf(rules.supply));
    console.say(tr("A plain shot is free. You may use one weapon a turn, until its ship sinks."));
    if (rules.turn == TurnRule::Salvo)
        console.say(tr("A strike or a torpedo replaces your whole salvo."));
    for (const Weapon& weapon : rules.weapons[side]) {
        const auto example = [&](Direction way) {
            return orderToType(weapon, exampleUse(weapon, way));
        };
        console.say(fmt::format("  {:22}", example(Direction::Right)) + ' ' +
                    tr("{cost} supply, from the {ship}", weapon.cost,
                       shipInSentence(rules.classOf(side, weapon.ship).name)));
        console.say(console.inked(Ink::Faint, "    " + effectOf(weapon)));
        for (const std::string& row : patternRows(weapon)) console.say("      " + row);
        if (directionsOf(weapon).size() > 1)
            console.say(console.inked(Ink::Faint,
                                      "    " + tr("Turned: {example}", example(Direction::Down))));
    }
}

}  // namespace battleship
