#include "engine/duel/duel.hpp"

#include <stdexcept>
#include <utility>

#include "engine/ai/shooter.hpp"
#include "engine/rules/random_fleet.hpp"

namespace battleship {
namespace {

constexpr PerSide<Stream> fleetStreams{Stream::BlueFleet, Stream::RedFleet};
constexpr PerSide<Stream> shotStreams{Stream::BlueShots, Stream::RedShots};

Side firstToFire(const Setup& setup) {
    if (setup.rules->first == FirstMove::CoinToss) {
        return Random(deriveSeed(setup.seed, Stream::CoinToss)).coinToss() ? Side::Blue : Side::Red;
    }
    return setup.rules->first == FirstMove::Blue ? Side::Blue : Side::Red;
}

}  // namespace

std::vector<Cell> ShotRequest::think() const {
    return chooseShots(level, seen, count, seed);
}

Duel::Duel(Setup setup) : setup_(std::move(setup)), match_(setup_.rules, firstToFire(setup_)) {
    deployComputers();
}

std::optional<Refusal> Duel::deploy(Fleet fleet) {
    auto refusal = match_.deploy(turn(), std::move(fleet));
    deployComputers();
    return refusal;
}

Result<TurnReport, Refusal> Duel::fire(std::span<const Cell> cells) {
    return match_.fire(turn(), cells);
}

std::optional<ShotRequest> Duel::shotRequest() const {
    const Seat& seat = setup_.seats[turn()];
    if (phase() != Phase::Battle || seat.isPerson()) return std::nullopt;
    const Observation& seen = seenBy(turn());
    // Seeding by shot number leaves the computer with no state of its own to carry or restore.
    const Seed seed = deriveSeed(setup_.seed, shotStreams[turn()], seen.shots().size());
    return ShotRequest{*seat.computer, seen, shotsDue(), seed};
}

std::optional<Fleet> Duel::fleetOnShow(Side side) const {
    const bool huntedByPerson = setup_.seats[opponent(side)].isPerson();
    if (phase() == Phase::Deployment || (phase() == Phase::Battle && huntedByPerson)) {
        return std::nullopt;
    }
    return match_.fleetOf(side);
}

void Duel::deployComputers() {
    while (phase() == Phase::Deployment && !setup_.seats[turn()].isPerson()) {
        Random random(deriveSeed(setup_.seed, fleetStreams[turn()]));
        if (const auto refusal = match_.deploy(turn(), randomFleet(rules(), turn(), random))) {
            throw std::logic_error("the computer could not deploy: " + describe(*refusal));
        }
    }
}

}  // namespace battleship
