#include "game/present/wording/radio.hpp"

#include <algorithm>
#include <array>

#include "engine/rules/tally.hpp"
#include "game/present/wording/commanders.hpp"

namespace battleship {
namespace {

constexpr int hitsInAStreak = 3;

/// For each weight of occasion, the shots that must fall before it displaces a line as weighty.
/// The first is odd, so that a commander speaks of each side's misses in turn.
constexpr std::array shotsOfSilence{5, 2, 0};

int weightOf(Occasion occasion) {
    switch (occasion) {
        case Occasion::Miss:
        case Occasion::Spared: return 0;
        case Occasion::Opening:
        case Occasion::Hit:
        case Occasion::Streak:
        case Occasion::Struck: return 1;
        default: return 2;
    }
}

Occasion occasionOf(const Shot& shot) {
    if (shot.sunk) return Occasion::Sinking;
    return shot.struck() ? Occasion::Hit : Occasion::Miss;
}

/// What the shooter's outcome is to the side that was fired at.
Occasion seenFromTarget(Occasion outcome, const Observation& seen) {
    if (outcome == Occasion::Sinking)
        return seen.afloat().size() == 1 ? Occasion::LastShip : Occasion::Loss;
    return outcome == Occasion::Miss ? Occasion::Spared : Occasion::Struck;
}

template <typename Map>
const typename Map::mapped_type* entryIn(const Map& map, const typename Map::key_type& key) {
    const auto entry = map.find(key);
    return entry == map.end() ? nullptr : &entry->second;
}

}  // namespace

Radio::Radio(const Config& config, RemarkDealer& remarks, const Setup& setup, Cast cast)
    : config_(&config), remarks_(&remarks), random_(deriveSeed(setup.seed, Stream::Remarks)) {
    if (cast == Cast::CrewsOnly) return;
    for (const Side side : bothSides) {
        Station& station = stations_[side];
        station.commander = commanderOf(config.levels, setup, side);
        station.shotsSince = shotsOfSilence.front();
        if (station.commander != nullptr)
            station.voice = entryIn(config.voices, setup.seats[side].computer->id);
    }
}

Exchange Radio::onOpening() {
    return {speak(Side::Blue, Occasion::Opening), speak(Side::Red, Occasion::Opening)};
}

Exchange Radio::onWeapon(Side shooter, Weapon::Kind kind) {
    Exchange exchange;
    if (kind == Weapon::Kind::Strike) exchange[shooter] = speak(shooter, Occasion::Strike);
    if (kind == Weapon::Kind::Torpedo) exchange[shooter] = speak(shooter, Occasion::Torpedo);
    return exchange;
}

Exchange Radio::onEcho(Side shooter, Echo echo) {
    const bool found = echo == Echo::Contact;
    const Remark report{found ? phrase("Contact! A ship lies somewhere there.")
                              : phrase("All clear. No ship lies there."),
                        stations_[shooter].commander};
    Exchange exchange;
    exchange[shooter] =
        speak(shooter, found ? Occasion::Contact : Occasion::Clear).value_or(report);
    return exchange;
}

Exchange Radio::onLatestShot(const Observation& seen) {
    const Occasion outcome = occasionOf(seen.shots().back());
    const bool onAStreak = outcome == Occasion::Hit && tally(seen).streak % hitsInAStreak == 0;
    return onOutcome(seen, onAStreak ? Occasion::Streak : outcome);
}

Exchange Radio::onVolley(const Observation& seen, std::span<const Shot> shots) {
    return onOutcome(seen, occasionOf(*std::ranges::max_element(shots, {}, &Shot::outcome)));
}

Exchange Radio::onEnd(Side winner) {
    Exchange exchange;
    exchange[winner] = speak(winner, Occasion::Victory);
    exchange[opponent(winner)] = speak(opponent(winner), Occasion::Defeat);
    return exchange;
}

Exchange Radio::onOutcome(const Observation& seen, Occasion outcome) {
    const Side target = seen.target();
    for (const Side side : bothSides) ++stations_[side].shotsSince;
    Exchange exchange;
    exchange[opponent(target)] = speak(opponent(target), outcome);
    // A side that has lost its last ship keeps its words for the end.
    if (!seen.afloat().empty()) exchange[target] = speak(target, seenFromTarget(outcome, seen));
    return exchange;
}

std::optional<Remark> Radio::speak(Side side, Occasion occasion) {
    Station& station = stations_[side];
    const RemarkDealer::List* lines = ownLines(side, occasion);
    if (lines == nullptr) lines = entryIn(config_->messages, occasion);
    if (lines == nullptr) return std::nullopt;

    const int weight = weightOf(occasion);
    if (station.voice != nullptr && weight <= station.lastWeight &&
        station.shotsSince < shotsOfSilence[weight])
        return std::nullopt;
    station.lastWeight = weight;
    station.shotsSince = 0;
    ++station.timesSpoken[occasion];
    return Remark{fromConfig(remarks_->draw(*lines, random_)), station.commander};
}

const RemarkDealer::List* Radio::ownLines(Side side, Occasion occasion) const {
    const Station& station = stations_[side];
    if (station.voice == nullptr) return nullptr;
    // Between two commanders there is no crew to say the player's lines, so they take every other.
    const int* timesSpoken = entryIn(station.timesSpoken, occasion);
    const bool playersTurn = stations_[opponent(side)].voice != nullptr &&
                             config_->playersOccasions.contains(occasion) &&
                             (timesSpoken == nullptr || *timesSpoken % 2 == 0);
    return playersTurn ? nullptr : entryIn(*station.voice, occasion);
}

}  // namespace battleship
