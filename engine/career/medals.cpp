#include "engine/career/medals.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "engine/career/service_record.hpp"
#include "engine/rules/tally.hpp"

namespace battleship {
namespace {

/// Some deeds are too easy against a fleet that is smaller, or that fills more of its sea.
constexpr std::size_t shipsInAFullFleet = 5;
constexpr int leastWaterPerShipCell = 5;

using Claims = std::vector<std::pair<Medal, bool>>;

/// One side's part in a finished match.
class Deeds {
public:
    explicit Deeds(const Record& record) : record_(record) {}

    Claims withWeapons() const {
        bool torpedoSank = false;
        bool struckTwo = false;
        bool hitAfterContact = false;
        CellSet contact;
        for (const Move& move : record_.log) {
            if (move.side != side_) continue;
            for (const Shot& shot : move.answer.shots)
                hitAfterContact = hitAfterContact || (shot.struck() && contact.contains(shot.cell));
            const auto* use = std::get_if<WeaponUse>(&move.order);
            contact = move.answer.echo == Echo::Contact ? reachedBy(*use) : CellSet{};
            if (use == nullptr) continue;
            torpedoSank = torpedoSank || (hunted().weaponOf(*use).kind == Weapon::Kind::Torpedo &&
                                          move.answer.shots.back().sunk);
            struckTwo = struckTwo || shipsStruckBy(move.answer.shots) > 1;
        }
        return {{Medal::TinFish, torpedoSank},
                {Medal::TwoBirds, struckTwo},
                {Medal::GoodEars, hitAfterContact}};
    }

    Claims inAFullMatch() const {
        if (!isFullMatch()) return {};
        const Level& level = record_.setup.seats[opponent(side_)].computer.value();
        const bool won = record_.winner() == side_;
        const bool worthyWin = won && strengthOf(level) >= worthyStrength;
        const Tally shooting = tally(hunted());
        return {
            {Medal::SmallFry, won && sankSmallestFirst()},
            {Medal::FullMuster, worthyWin && own().afloat().size() == record_.fleets[side_].size()},
            {Medal::ByAThread, won && own().hits().size() + 1 == cellsOf(side_)},
            {Medal::DeadReckoning, sankOneBeforeAMiss()},
            {Medal::HotStreak, shooting.bestStreak >= 7},
            {Medal::OldSchool, worthyWin && !rules().weapons[side_].empty() && !usedWeapon()},
            {Medal::Marksman, won && shooting.accuracyPercent() >= 50},
            {Medal::Comeback, won && worstDeficit() >= 3},
            {Medal::GiantKiller, won && learns(level)}};
    }

private:
    const Rules& rules() const { return end_.rules(); }
    const Observation& hunted() const { return end_.seenBy(side_); }
    const Observation& own() const { return end_.seenBy(opponent(side_)); }

    CellSet reachedBy(const WeaponUse& use) const {
        return CellSet::of(reachOf(hunted().weaponOf(use), use, rules().grid, hunted().land()));
    }

    int cellsOf(Side side) const {
        int cells = 0;
        for (const ShipClass& ship : rules().fleets[side]) cells += ship.length;
        return cells;
    }

    bool isFullMatch() const {
        return record_.setup.origin == Origin::Skirmish &&
               rules().sinksAfter == SinksAfter::EveryCellHit &&
               rules().fleets[opponent(side_)].size() >= shipsInAFullFleet &&
               rules().grid.area() >= leastWaterPerShipCell * cellsOf(opponent(side_));
    }

    std::ptrdiff_t shipsStruckBy(const std::vector<Shot>& shots) const {
        return std::ranges::count_if(record_.fleets[opponent(side_)], [&](const Ship& ship) {
            return std::ranges::any_of(shots, [&](const Shot& shot) {
                return shot.struck() && ship.berth.covers(shot.cell);
            });
        });
    }

    bool sankSmallestFirst() const {
        const int shortest =
            std::ranges::min(rules().fleets[opponent(side_)], {}, &ShipClass::length).length;
        for (const Shot& shot : hunted().shots()) {
            if (shot.sunk) return shot.sunk->length == shortest;
        }
        return false;
    }

    bool sankOneBeforeAMiss() const {
        for (const Shot& shot : hunted().shots()) {
            if (shot.outcome != Outcome::Hit) return shot.sunk && shot.sunk->length > 1;
        }
        return false;
    }

    bool usedWeapon() const {
        return std::ranges::any_of(record_.log, [&](const Move& move) {
            return move.side == side_ && std::holds_alternative<WeaponUse>(move.order);
        });
    }

    /// In ships sunk.
    int worstDeficit() const {
        int deficit = 0;
        int worst = 0;
        for (const Move& move : record_.log) {
            const auto sunk = std::ranges::count(move.answer.shots, Outcome::Sunk, &Shot::outcome);
            deficit += static_cast<int>(move.side == side_ ? -sunk : sunk);
            worst = std::max(worst, deficit);
        }
        return worst;
    }

    const Record& record_;
    Side side_ = record_.setup.challenger().value();
    Referee end_ = record_.refereeNow();
};

Claims claimsOverMatches(const Record& record, const ServiceRecord& service) {
    std::set<std::string> ruleSets;
    for (const ServiceRecord::OpponentStats& stats : service.opponents) {
        if (stats.bestGame > 0) ruleSets.insert(stats.rules.id);
    }
    return {
        {Medal::FirstVictory, record.winner() == record.setup.challenger() && !record.setup.hunt},
        {Medal::WinningRun, service.worthyWinsInARow >= 3},
        {Medal::GrandTour, ruleSets.size() >= 6},
        {Medal::CleanSweep, service.gradesBeaten.all()}};
}

Claims claimsInCampaign(const CampaignProgress& progress, const Campaign& campaign) {
    const auto finished = [&](std::size_t chapter) {
        if (chapter >= campaign.chapters.size()) return false;
        int won = 0;
        for (const Mission& mission : campaign.missions) {
            if (mission.chapter != campaign.chapters[chapter].id) continue;
            if (!progress.hasWon(mission)) return false;
            ++won;
        }
        return won > 0;
    };
    return {
        {Medal::Lanes, finished(0)},
        {Medal::Chain, finished(1)},
        {Medal::Ocean, finished(2)},
        {Medal::Constellation, !campaign.missions.empty() && progress.nextIn(campaign) == nullptr}};
}

Claims claimsInHunt(const Record& record, const HuntLog& hunts) {
    const HuntResult result = HuntResult::of(record);
    return {{Medal::UnderPar, result.finished() && !result.hinted && result.turns < result.par},
            {Medal::SevenBells, hunts.longestStreak() >= 7}};
}

}  // namespace

std::vector<Medal> medalsDeserved(const Record& record, const ServiceRecord& service,
                                  const Campaign& campaign) {
    std::vector<Medal> medals;
    const auto grant = [&](const Claims& claims) {
        for (const auto& [medal, deserved] : claims) {
            if (deserved) medals.push_back(medal);
        }
    };
    if (record.canEarnRank()) {
        const Deeds deeds(record);
        grant(claimsOverMatches(record, service));
        grant(deeds.withWeapons());
        grant(deeds.inAFullMatch());
    }
    if (record.setup.isMission()) grant(claimsInCampaign(service.campaign, campaign));
    if (record.setup.hunt) grant(claimsInHunt(record, service.hunts));
    return medals;
}

}  // namespace battleship
