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

Duel::Duel(const Setup& setup) : Duel(resume({setup, firstToFire(setup)})) {}

Duel::Duel(Record record, Match match) : record_(std::move(record)), match_(std::move(match)) {
    for (const Side side : bothSides) {
        const Seat& seat = setup().seats[side];
        const OpponentKind kind = setup().seats[opponent(side)].isPerson() ? OpponentKind::Person
                                                                           : OpponentKind::Computer;
        if (seat.computer)
            shooters_[side].emplace(*seat.computer, setup().rules, opponent(side),
                                    seat.expects.value_or(kind), seat.habits);
    }
    deployComputers();
}

std::optional<Refusal> Duel::deploy(const Fleet& fleet) {
    auto refusal = deployOne(fleet);
    deployComputers();
    return refusal;
}

std::optional<Refusal> Duel::deployOne(const Fleet& fleet) {
    const Side side = turn();
    auto refusal = match_.deploy(side, fleet);
    if (!refusal) record_.fleets[side] = fleet;
    return refusal;
}

Result<TurnReport, Refusal> Duel::fire(std::span<const Cell> cells) {
    auto report = match_.fire(turn(), cells);
    if (!report) return report;
    record_.turns.push_back(*report);
    record_.hint.reset();
    return report;
}

std::optional<Refusal> Duel::surrender(Side side) {
    auto refusal = match_.surrender(side);
    if (refusal) return refusal;
    record_.surrendered = side;
    record_.hint.reset();
    return std::nullopt;
}

void Duel::label(std::string id, std::string date) {
    record_.id = std::move(id);
    record_.date = std::move(date);
}

void Duel::noteHint(Cell cell) {
    record_.hinted = true;
    record_.hint = cell;
}

std::optional<ShotRequest> Duel::shotRequest() const {
    if (phase() != Phase::Battle || !shooters_[turn()]) return std::nullopt;
    return requestFor(seenBy(turn()), shotsDue());
}

ShotRequest Duel::requestFor(const Observation& seen, int count) const {
    const Side side = opponent(seen.target());
    // Seeding by shot number leaves the computer with no state of its own to carry or restore.
    return {shooters_[side].value(), seen, count,
            deriveSeed(setup().seed, shotStreams[side], seen.shots().size())};
}

std::optional<Fleet> Duel::fleetOnShow(Side side) const {
    const bool huntedByPerson = setup().seats[opponent(side)].isPerson();
    if (phase() == Phase::Deployment || (phase() == Phase::Battle && huntedByPerson)) {
        return std::nullopt;
    }
    return match_.fleetOf(side);
}

void Duel::deployComputers() {
    while (phase() == Phase::Deployment && !setup().seats[turn()].isPerson()) {
        const Seat& seat = setup().seats[turn()];
        const Fleet fleet = seat.fleet ? *seat.fleet
                                       : placeFleet(*seat.computer, rules(), turn(), seat.habits,
                                                    deriveSeed(setup().seed, fleetStreams[turn()]));
        if (const auto refusal = deployOne(fleet)) {
            throw std::logic_error("the computer could not deploy: " + describe(*refusal));
        }
    }
}

}  // namespace battleship
