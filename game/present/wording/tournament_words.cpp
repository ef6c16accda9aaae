#include "game/present/wording/tournament_words.hpp"

#include <algorithm>

#include "game/language/translation.hpp"
#include "game/present/wording/commanders.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/rules_words.hpp"

namespace battleship {
namespace {

constexpr int upsetChance = 35;

std::string nameIn(const Tournament& tournament, Slot slot) {
    return callSignOf(*tournament.entrantIn(slot));
}

}  // namespace

std::string tieName(const Tournament& tournament, std::size_t tie) {
    switch (tournament.roundOf(tie)) {
        case Round::QuarterFinal: return tr("Quarter-final {number}", tie + 1);
        case Round::SemiFinal: return tr("Semi-final {number}", tie % 2 + 1);
        case Round::Final: return tr("Final");
    }
    return {};
}

std::string termsOf(const Tournament& tournament) {
    return joined({trPlural("{count} commander", "{count} commanders", tournament.entrants.size()),
                   rulesLabel(*tournament.rules),
                   tournament.bestOf == 1 ? tr("One match") : seriesName(tournament.bestOf)});
}

std::string standingOf(const Tournament& tournament) {
    if (const auto next = tournament.nextTie()) {
        const std::string name = tieName(tournament, *next);
        return tournament.ties[*next].hasBegun ? joined({name, tr("Begun")}, " · ")
                                               : tr("{tie} is next", name);
    }
    return tr("{commander} is champion", callSignOf(*tournament.champion()));
}

std::string winIn(const Tournament& tournament, std::size_t tie) {
    const Series series = tournament.seriesIn(tie);
    const Side winner = series.winner().value();
    const std::string loser = nameIn(tournament, {tie, opponent(winner)});
    if (series.bestOf == 1) return tr("Beat {commander}", loser);
    return tr("Beat {commander} {won}–{lost}", loser, series.wins[winner],
              series.wins[opponent(winner)]);
}

std::string previewOf(const Tournament& tournament, std::size_t tie) {
    const Tie& played = tournament.ties[tie];
    if (!played.blueChance) return tr("Working out the odds");
    if (tournament.setupOf(tie, 0).hasOutsideBot())
        return tr("An outside bot has no form, so it is taken for a careful amateur.");
    const Side side = played.favourite();
    const std::string favourite = nameIn(tournament, {tie, side});
    const int chance = played.chanceOf(side);
    if (chance < 57) return tr("Too close to call.");
    if (chance < 70) return tr("{commander} has the edge.", favourite);
    if (chance < 90) return tr("{commander} is the clear favourite.", favourite);
    return tr("{commander} needs a miracle.", nameIn(tournament, {tie, opponent(side)}));
}

std::string resultOf(const Tournament& tournament, std::size_t tie) {
    const Side side = tournament.winnerOf(tie).value();
    const std::string winner = nameIn(tournament, {tie, side});
    const Tie& played = tournament.ties[tie];
    if (played.blueChance && played.chanceOf(side) <= upsetChance)
        return tr("An upset! {commander} was given only {chance}%.", winner, played.chanceOf(side));
    switch (tournament.roundOf(tie)) {
        case Round::QuarterFinal: return tr("{commander} goes through to the semi-finals.", winner);
        case Round::SemiFinal: return tr("{commander} goes through to the final.", winner);
        case Round::Final: return tr("{commander} takes the cup.", winner);
    }
    return {};
}

std::string pickIn(const Tournament& tournament, std::size_t tie) {
    const std::optional<Side> pick = tournament.ties[tie].pick;
    return pick ? tr("Your pick: {commander}", nameIn(tournament, {tie, *pick})) : "";
}

std::string verdictOnPick(const Tournament& tournament, std::size_t tie) {
    const Tie& played = tournament.ties[tie];
    if (!played.pick) return tr("You made no pick.");
    if (played.pick != tournament.winnerOf(tie))
        return tr("You picked {commander}: no points.", nameIn(tournament, {tie, *played.pick}));
    return trPlural("You called it: {count} point.", "You called it: {count} points.",
                    played.pointsFor(*played.pick));
}

std::string picksRight(const PickScore& score) {
    return tr("{right} of {made} right", score.right, score.made);
}

std::string pointsInWords(int points) {
    return trPlural("{count} point", "{count} points", points);
}

std::string verdictOnPicks(const PickScore& score) {
    if (score.made == 0)
        return tr("Pick each winner beforehand. The longer the odds, the more it scores.");
    if (score.points == score.favouritesPoints) return tr("The same as backing the favourites.");
    return score.points > score.favouritesPoints
               ? tr("You beat the odds! The favourites scored {points}.", score.favouritesPoints)
               : tr("The favourites scored {points}.", score.favouritesPoints);
}

}  // namespace battleship
