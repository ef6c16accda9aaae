#include "game/present/wording/nameplate.hpp"

#include "engine/session/viewpoint.hpp"
#include "game/language/translation.hpp"
#include "game/present/wording/commanders.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/shot_words.hpp"

namespace battleship {
namespace {

std::string deedOf(const LogEntry& entry, const Nameplate& shooter, const Rules& rules,
                   Notation notation) {
    if (entry.weapon) {
        const std::string weapon =
            trConfig(rules.findWeapon(entry.shooter, entry.weapon->weapon)->name);
        const std::string cell = cellName(entry.weapon->at, notation);
        return shooter.isYou
                   ? tr("You order {weapon} at {cell}.", weapon, cell)
                   : tr("{commander} orders {weapon} at {cell}.", shooter.name, weapon, cell);
    }
    if (entry.answer.shots.size() > 1)
        return shooter.isYou ? tr("You fire a salvo.")
                             : tr("{commander} fires a salvo.", shooter.name);
    const std::string cell = cellName(entry.answer.shots.front().cell, notation);
    return shooter.isYou ? tr("You fire at {cell}.", cell)
                         : tr("{commander} fires at {cell}.", shooter.name, cell);
}

}  // namespace

Nameplate::Nameplate(std::span<const Level> levels, const Setup& setup, Side side)
    : isYou(Viewpoint(setup).ownSide() == side),
      isRemote(setup.seats[side].remote),
      name(seatName(setup, side)),
      billing(name),
      signature(navyName(side)),
      emblem(crestSprite(side)) {
    if (const Commander* commander = commanderOf(levels, setup, side)) {
        name = signature = trConfig(commander->callSign);
        if (name != billing) billing = joined({name, billing});
        emblem = emblemSprite(commander);
    }
    if (isRemote) signature = name;
    if (setup.hasScore())
        billing =
            joined({billing, trPlural("{count} win", "{count} wins", setup.seats[side].wins)});
    if (isYou && setup.hunt && setup.hunt->practice) billing = joined({billing, tr("Practice")});
    if (isYou && seedCostsRank(setup)) billing = joined({billing, tr("Chosen seed, no rank")});
}

PerSide<Nameplate> nameplatesOf(std::span<const Level> levels, const Setup& setup) {
    return {{levels, setup, Side::Blue}, {levels, setup, Side::Red}};
}

std::string logLine(const LogEntry& entry, const Nameplate& shooter, const Rules& rules,
                    Notation notation) {
    return deedOf(entry, shooter, rules, notation) + ' ' +
           withFullStop(outcomeOf(entry.answer, notation));
}

}  // namespace battleship
