#include <deque>

#include <doctest/doctest.h>

#include "engine/io/stored/player_files.hpp"
#include "engine/match/move.hpp"
#include "engine/match/order.hpp"
#include "engine/rules/random.hpp"
#include "engine/session/record.hpp"
#include "engine/session/seats/seat.hpp"
#include "engine/session/session.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {
namespace {

struct Ready {};
using Queue = std::deque<std::variant<Ready, Order, Answer, Fleet>>;

/// Stands for the side that is played in the other session. It knows only what the queues bring.
class QueuedSeat final : public Seat {
public:
    QueuedSeat(Side side, Queue& from, Queue& to) : side_(side), from_(from), to_(to) {
        to_.emplace_back(Ready{});
    }

    bool isDeployed() override {
        deployed_ = deployed_ || take<Ready>();
        return deployed_;
    }
    const Fleet& fleet() override {
        fleet_ = take<Fleet>().value_or(fleet_);
        return fleet_;
    }
    std::optional<Order> order(const Referee& /*referee*/) override { return take<Order>(); }
    std::optional<Answer> answer(const Order& order, const Referee& /*referee*/) override {
        if (!std::exchange(asked_, true)) to_.emplace_back(order);
        return take<Answer>();
    }
    void hear(const Move& move) override {
        asked_ = false;
        const bool fired = !std::holds_alternative<Surrender>(move.order);
        if (move.side == side_ && fired) to_.emplace_back(move.answer);
        if (move.side != side_ && !fired) to_.emplace_back(move.order);
    }

private:
    template <typename Message>
    std::optional<Message> take() {
        if (from_.empty() || !std::holds_alternative<Message>(from_.front())) return std::nullopt;
        const Message message = std::get<Message>(from_.front());
        from_.pop_front();
        return message;
    }

    Side side_;
    Queue& from_;
    Queue& to_;
    Fleet fleet_;
    bool deployed_ = false;
    bool asked_ = false;
};

/// A session for each side, which holds that side's fleet alone.
struct TwoSessions {
    Session sessionOf(Side side) {
        Record own = start;
        own.setup.seats[side].privateSeed = random.next();
        Seats seats = seatsOf(own);
        seats[opponent(side)] =
            std::make_unique<QueuedSeat>(opponent(side), inboxes[side], inboxes[opponent(side)]);
        return {own, std::move(seats)};
    }

    /// Each runs in fits and starts, as over a slow link.
    void playToTheEnd() {
        while (!at.blue.record().ending() || !at.red.record().ending())
            REQUIRE(at[random.pick(bothSides)].step());
        for (const Side side : bothSides) REQUIRE(at[side].record().fleets[opponent(side)].empty());
    }

    Ruling reveal(Side side, const Fleet& fleet) {
        inboxes[opponent(side)] = {fleet};
        return at[opponent(side)].run();
    }

    Record start;
    Random random{start.setup.seed};
    PerSide<Queue> inboxes{};
    PerSide<Session> at{sessionOf(Side::Blue), sessionOf(Side::Red)};
};

TEST_CASE(
    "Two sessions, each holding one fleet, play through queues and end with the same record") {
    const ScratchFolder folder;
    Random random(1);
    for (Seed seed = 0; seed < 30; ++seed) {
        const SharedRules rules = seed < shippedConfig().ruleSets.size()
                                      ? shippedConfig().ruleSets[seed]
                                      : randomPlayableRules(random);
        TwoSessions two{between(shippedLevel("captain"), shippedLevel("expert"), rules, seed)};
        two.playToTheEnd();
        for (const Side side : bothSides)
            REQUIRE(two.reveal(side, two.at[side].record().fleets[side]));
        for (const Side side : bothSides)
            REQUIRE(saveRecord(folder.path() / sideId(side), two.at[side].record()));
        CHECK(contentsOf(folder.path() / "blue") == contentsOf(folder.path() / "red"));
        CHECK(loadRecord(folder.path() / "red").value().log == two.at.blue.record().log);
    }
}

TEST_CASE("A surrender that crosses a shot ends both sessions alike, and a false reveal is named") {
    const SharedRules rules = shippedRules("classic");
    const Fleet fleet = fleetOn(fiveRows, *rules);
    TwoSessions two{{{rules}}};
    for (const Side side : bothSides) two.at[side].person(side)->deploy(fleet);
    const auto shoot = [&](Side side, const std::string& cell) {
        REQUIRE(two.at[side].run());
        REQUIRE(two.at[side].person(side)->aim(cellAt(cell), two.at[side].referee()));
        two.at[side].person(side)->fire();
        REQUIRE(two.at[side].run());
    };
    shoot(Side::Blue, "J10");
    shoot(Side::Red, "A1");
    shoot(Side::Blue, "A2");
    two.inboxes.red.pop_back();
    REQUIRE(two.at.red.run());
    two.at.red.person(Side::Red)->surrender();
    two.playToTheEnd();
    CHECK(two.at.blue.record().log == two.at.red.record().log);
    CHECK(two.at.blue.record().turns() == 2);

    Fleet moved = fleet;
    moved.front().berth.origin = cellAt("A9");
    const Ruling lie = two.reveal(Side::Blue, moved);
    CHECK(describe(lie.error()).english() == "move 2 has a false answer at A1");
    CHECK(two.at.red.record().fleets.blue.empty());
}

}  // namespace

}  // namespace battleship
