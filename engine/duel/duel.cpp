#include "engine/duel/duel.hpp"

#include <stdexcept>
#include <utility>

namespace battleship {
namespace {

constexpr PerSide<Stream> fleetStreams{Stream::BlueFleet, Stream::RedFleet};
constexpr PerSide<Stream> shotStreams{Stream::BlueShots, Stream::RedShots};

Side firstToFire(const Setup& setup) {
    if (setup.first) return *setup.first;
    if (setup.rules->first == FirstMove::CoinToss) {
        return Random(deriveSeed(setup.seed, Stream::CoinToss)).coinToss() ? Side::Blue : Side::Red;
    }
    return setup.rules->first == FirstMove::Blue ? Side::Blue : Side::Red;
}

}  // namespace

std::vector<Cell> ShotRequest::think() const {
    return shooter.choose(seen, count, seed);
}

Duel::Duel(Setup setup) : setup_(std::move(setup)), match_(setup_.rules, firstToFire(setup_)) {
    for (const Side side : bothSides) {
        const Seat& seat = setup_.seats[side];
        const OpponentKind kind =
            setup_.seats[opponent(side)].isPerson() ? OpponentKind::Person : OpponentKind::Computer;
        if (seat.computer)
            shooters_[side].emplace(*seat.computer, setup_.rules, opponent(side),
                                    seat.expects.value_or(kind), seat.habits);
    }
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
    if (phase() != Phase::Battle || !shooters_[turn()]) return std::nullopt;
    return requestFor(seenBy(turn()), shotsDue());
}

ShotRequest Duel::requestFor(const Observation& seen, int count) const {
    const Side side = opponent(seen.target());
    // Seeding by shot number leaves the computer with no state of its own to carry or restore.
    return {shooters_[side].value(), seen, count,
            deriveSeed(setup_.seed, shotStreams[side], seen.shots().size())};
}

std::optional<Fleet> Duel::fleetOnShow(Side side) const {
    const bool huntedByPerson = setup_.seats[opponent(side)].isPerson();
    if (phase() == Phase::Deployment || (phase() == Phase::Battle && huntedByPerson)) {
        return std::nullopt;
    }
    return match_.fleetOf(side);
}

std::optional<Encounter> Duel::encounterWith(Side side) const {
    if (phase() != Phase::Over) return std::nullopt;
    return encounterOf(seenBy(side), match_.fleetOf(side));
}

void Duel::deployComputers() {
    while (phase() == Phase::Deployment && !setup_.seats[turn()].isPerson()) {
        const Seat& seat = setup_.seats[turn()];
        const Fleet fleet = seat.fleet ? *seat.fleet
                                       : placeFleet(*seat.computer, rules(), turn(), seat.habits,
                                                    deriveSeed(setup_.seed, fleetStreams[turn()]));
        if (const auto refusal = match_.deploy(turn(), fleet)) {
            throw std::logic_error("the computer could not deploy: " + describe(*refusal));
        }
    }
}

}  // namespace battleship
