#include "game/present/wording/story_words.hpp"

#include <vector>

#include "game/language/translation.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/number_words.hpp"
#include "game/present/wording/shot_words.hpp"

namespace battleship {
namespace {

using Ways = std::vector<std::string>;

struct Cast {
    const std::string& side;
    const std::string& enemy;
};

Ways waysToTell(const beat::Swing& swing, Cast cast) {
    const std::string from = percentage(swing.from);
    const std::string to = percentage(swing.to);
    if (swing.from > 0.35)
        return {tr("{side} takes command: from {from} to {to}.", cast.side, from, to),
                tr("It swings to {side}, now {chance} to win.", cast.side, to)};
    return {tr("The tide turns! {side} climbs from {from} to {to}.", cast.side, from, to),
            tr("{side} was down to {from}, and is now at {to}!", cast.side, from, to),
            tr("What a comeback: {side}, from {from} to {to}.", cast.side, from, to)};
}

Ways waysToTell(const beat::Sinking& sinking, Cast cast) {
    constexpr int longRun = 7;
    const Phrase ship = shipInSentence(sinking.ship.name);
    const int own = sinking.ownAfloat;
    const int enemy = sinking.enemyAfloat;
    if (enemy == 0)
        return {tr("The {ship} goes down, and {side} has won.", ship, cast.side),
                tr("That is the last of them. It goes to {side}.", cast.side)};
    if (sinking.hitsInARow >= longRun)
        return {trPlural("{count} hit running! {side} sinks the {ship}.",
                         "{count} hits running! {side} sinks the {ship}.", sinking.hitsInARow,
                         cast.side, ship)};
    if (own == 1 && enemy == 1) return {tr("The {ship} is gone. One ship each!", ship)};
    if (enemy == 1)
        return {tr("The {ship} sinks, and {enemy} has one ship left.", ship, cast.enemy),
                tr("{side} sinks the {ship}. One to go.", cast.side, ship)};
    if (own == enemy)
        return {tr("{side} sinks the {ship}, and draws level.", cast.side, ship),
                trPlural("The {ship} is gone: {count} ship each.",
                         "The {ship} is gone: {count} ships each.", own, ship)};
    if (own > enemy)
        return {
            tr("{side} sinks the {ship}, and leads by {own} ships to {other}.", cast.side, ship,
               own, enemy),
            trPlural("Down goes the {ship}. {enemy} has {count} left.",
                     "Down goes the {ship}. {enemy} has {count} left.", enemy, ship, cast.enemy)};
    return {tr("{side} sinks the {ship}, but trails {own} to {other} in ships.", cast.side, ship,
               own, enemy),
            tr("{side} pulls one back: {enemy}'s {ship} is sunk.", cast.side, cast.enemy, ship)};
}

Ways waysToTell(const beat::LuckyFind& find, Cast cast) {
    const std::string chance = percentage(find.chance);
    return {tr("A lucky find for {side}: that cell was {chance}.", cast.side, chance),
            tr("What a shot! {side} hits at odds of {chance}.", cast.side, chance),
            tr("Only {chance} for that shot, and {side} has a hit.", chance, cast.side)};
}

Ways waysToTell(const beat::Haul& haul, Cast cast) {
    return {trPlural("{count} hit at one blow for {side}!", "{count} hits at one blow for {side}!",
                     haul.hits, cast.side),
            trPlural("{enemy} reels under {count} hit.", "{enemy} reels under {count} hits.",
                     haul.hits, cast.enemy)};
}

Ways waysToTell(const beat::NearSinking& peril, Cast cast) {
    if (peril.isLastShip)
        return {tr("{side} is one hit from victory.", cast.side),
                tr("One more hit, and {enemy} is finished.", cast.enemy)};
    if (!peril.ship) return {tr("One of {enemy}'s ships looks one hit from sinking.", cast.enemy)};
    const Phrase ship = shipInSentence(peril.ship->name);
    return {tr("{enemy}'s {ship} looks one hit from sinking.", cast.enemy, ship),
            tr("One more should finish {enemy}'s {ship}.", cast.enemy, ship)};
}

Ways waysToTell(const beat::FirstHit& /*first*/, Cast cast) {
    return {tr("First blood to {side}.", cast.side),
            tr("{side} is the first to find a ship.", cast.side)};
}

Ways waysToTell(const beat::Drought& drought, Cast cast) {
    const int count = drought.misses;
    if (drought.isBroken)
        return {trPlural("At last! {side} hits after {count} miss.",
                         "At last! {side} hits after {count} misses.", count, cast.side),
                trPlural("{side} ends a drought of {count} shot.",
                         "{side} ends a drought of {count} shots.", count, cast.side)};
    return {trPlural("{side} has gone {count} shot without a hit.",
                     "{side} has gone {count} shots without a hit.", count, cast.side),
            trPlural("Nothing but water for {side}: {count} miss running.",
                     "Nothing but water for {side}: {count} misses running.", count, cast.side),
            trPlural("{count} miss in a row. Where is {enemy} hiding?",
                     "{count} misses in a row. Where is {enemy} hiding?", count, cast.enemy)};
}

Ways waysToTell(const beat::Saving& saving, Cast cast) {
    if (!saving.goal)
        return {tr("{side} is sitting on {supply} supply, and waiting.", cast.side, saving.supply)};
    return {tr("{side} is saving: {supply} supply, and {weapon} costs {cost}.", cast.side,
               saving.supply, trConfig(saving.goal->name), saving.goal->cost),
            tr("{side} holds on to {supply} supply. Saving for {weapon}?", cast.side, saving.supply,
               trConfig(saving.goal->name))};
}

}  // namespace

PerSide<std::string> namesInCommentary(const PerSide<Nameplate>& nameplates) {
    const auto& [blue, red] = nameplates;
    const bool alike = blue.name == red.name;
    return {alike || blue.isYou ? colourName(Side::Blue) : blue.name,
            alike || red.isYou ? colourName(Side::Red) : red.name};
}

std::string storyLine(const Beat& beat, Side side, const PerSide<std::string>& names,
                      std::size_t variety) {
    const Cast cast{names[side], names[opponent(side)]};
    const Ways ways = std::visit([&](const auto& kind) { return waysToTell(kind, cast); }, beat);
    return ways[variety % ways.size()];
}

}  // namespace battleship
