#include "engine/tournament/tournament.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace battleship {
namespace {

std::vector<Level> fieldOf(const TournamentPlan& plan, Random& random) {
    std::vector<Level> field = plan.invited;
    std::vector<Level> hat = plan.reserves;
    std::erase_if(hat, [&](const Level& level) {
        return std::ranges::count(field, level.id, &Level::id) > 0;
    });
    while (std::ssize(field) < plan.size) {
        if (hat.empty()) hat = plan.reserves;
        const auto drawn = hat.begin() + random.below(static_cast<int>(hat.size()));
        field.push_back(*drawn);
        hat.erase(drawn);
    }
    return field;
}

}  // namespace

int Tie::chanceOf(Side side) const {
    const int blue = std::clamp(static_cast<int>(std::lround(100 * blueChance.value())), 1, 99);
    return side == Side::Blue ? blue : 100 - blue;
}

Round Tournament::roundOf(std::size_t tie) const {
    if (tie == finalTie()) return Round::Final;
    return slotAfter(tie)->tie == finalTie() ? Round::SemiFinal : Round::QuarterFinal;
}

std::optional<std::size_t> Tournament::feederOf(Slot slot) const {
    const std::size_t openers = entrants.size() / 2;
    if (slot.tie < openers) return std::nullopt;
    return 2 * (slot.tie - openers) + (slot.side == Side::Blue ? 0 : 1);
}

std::optional<Slot> Tournament::slotAfter(std::size_t tie) const {
    if (tie == finalTie()) return std::nullopt;
    return Slot{entrants.size() / 2 + tie / 2, bothSides[tie % 2]};
}

const Level* Tournament::entrantIn(Slot slot) const {
    const auto feeder = feederOf(slot);
    if (!feeder) return &entrants[2 * slot.tie + (slot.side == Side::Blue ? 0 : 1)];
    const auto winner = winnerOf(*feeder);
    return winner ? entrantIn({*feeder, *winner}) : nullptr;
}

bool Tournament::isPaired(std::size_t tie) const {
    return entrantIn({tie, Side::Blue}) != nullptr && entrantIn({tie, Side::Red}) != nullptr;
}

Series Tournament::seriesIn(std::size_t tie) const {
    Series series{bestOf};
    for (const Side winner : ties[tie].winners) ++series.wins[winner];
    return series;
}

std::optional<std::size_t> Tournament::nextTie() const {
    for (std::size_t tie = 0; tie < ties.size(); ++tie) {
        if (!winnerOf(tie)) return tie;
    }
    return std::nullopt;
}

const Level* Tournament::champion() const {
    const auto winner = winnerOf(finalTie());
    return winner ? entrantIn({finalTie(), *winner}) : nullptr;
}

Setup Tournament::setupOf(std::size_t tie, std::size_t game) const {
    const PerSide<Level> levels{*entrantIn({tie, Side::Blue}), *entrantIn({tie, Side::Red})};
    return {rules, seatsFor(Mode::ComputerVsComputer, levels),
            deriveSeed(deriveSeed(seed, Stream::Tournament, tie), Stream::Rematch, game)};
}

PickScore Tournament::pickScore() const {
    PickScore score;
    for (std::size_t index = 0; index < ties.size(); ++index) {
        const Tie& tie = ties[index];
        const auto winner = winnerOf(index);
        if (!winner || !tie.pick) continue;
        const int points = tie.pointsFor(*winner);
        ++score.made;
        if (tie.favourite() == winner) score.favouritesPoints += points;
        if (tie.pick != winner) continue;
        ++score.right;
        score.points += points;
    }
    return score;
}

Tournament drawTournament(const TournamentPlan& plan, Seed seed) {
    Random random(deriveSeed(seed, Stream::Shuffle));
    std::vector<Level> field = fieldOf(plan, random);
    random.shuffle(field);

    std::vector<std::size_t> strongestFirst(field.size());
    std::iota(strongestFirst.begin(), strongestFirst.end(), 0);
    std::ranges::stable_sort(strongestFirst, {},
                             [&](std::size_t place) { return -strengthOf(field[place]); });
    const std::size_t half = field.size() / 2;
    const std::size_t second = strongestFirst[1];
    if (strongestFirst[0] / half == second / half)
        std::swap(field[second], field[(second + half) % field.size()]);

    return {plan.rules, field, plan.bestOf, seed, std::vector<Tie>(field.size() - 1)};
}

}  // namespace battleship
