#include "game/present/wording/medal_words.hpp"

#include "game/language/translation.hpp"

namespace battleship {
namespace {

Citation wordsOn(Medal medal) {
    switch (medal) {
        case Medal::FirstVictory: return {tr("First Victory"), tr("Win a battle.")};
        case Medal::SmallFry:
            return {tr("Small Fry"), tr("Sink the smallest ship first, and win.")};
        case Medal::TinFish: return {tr("Tin Fish"), tr("Sink a ship with a torpedo.")};
        case Medal::TwoBirds: return {tr("Two Birds"), tr("Hit two ships with one strike.")};
        case Medal::GoodEars:
            return {tr("Good Ears"), tr("Hit a sonar contact with your next shot.")};
        case Medal::FullMuster:
            return {tr("Full Muster"), tr("Beat Expert or better and lose no ship.")};
        case Medal::ByAThread:
            return {tr("By a Thread"), tr("Win with one cell of your fleet unhit.")};
        case Medal::DeadReckoning:
            return {tr("Dead Reckoning"), tr("Sink a ship before your first miss.")};
        case Medal::HotStreak: return {tr("Hot Streak"), tr("Hit seven times in a row.")};
        case Medal::OldSchool:
            return {tr("Old School"), tr("Beat Expert or better with your weapons unused.")};
        case Medal::WinningRun:
            return {tr("Winning Run"), tr("Beat Expert or better three times running.")};
        case Medal::GrandTour: return {tr("Grand Tour"), tr("Win with six different rule sets.")};
        case Medal::Marksman: return {tr("Marksman"), tr("Win with half your shots on target.")};
        case Medal::Comeback: return {tr("Comeback"), tr("Win from three ships behind.")};
        case Medal::GiantKiller:
            return {tr("Giant Killer"), tr("Beat Admiral outside the campaign.")};
        case Medal::CleanSweep: return {tr("Clean Sweep"), tr("Beat all five difficulties.")};
        case Medal::Lanes: return {tr("Lanes Open"), tr("Win the campaign's first chapter.")};
        case Medal::Chain: return {tr("Island Hopper"), tr("Win the campaign's second chapter.")};
        case Medal::Ocean: return {tr("Blue Water"), tr("Win the campaign's third chapter.")};
        case Medal::Constellation:
            return {tr("Constellation"), tr("Earn every star in the campaign.")};
        case Medal::UnderPar: return {tr("Under Par"), tr("Finish a daily hunt under par.")};
        case Medal::SevenBells:
            return {tr("Seven Bells"), tr("Finish the daily hunt seven days running.")};
    }
    return {};
}

}  // namespace

Citation citationOf(Medal medal) {
    Citation citation = wordsOn(medal);
    citation.sprite = std::string("medals/").append(medalIds[static_cast<std::size_t>(medal)]);
    return citation;
}

}  // namespace battleship
