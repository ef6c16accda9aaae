#include "engine/session/session.hpp"

#include <set>

#include <doctest/doctest.h>

#include "engine/ai/shooter.hpp"
#include "engine/rules/islands.hpp"
#include "engine/rules/placement.hpp"
#include "engine/rules/random_fleet.hpp"
#include "engine/session/viewpoint.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {
namespace {

void checkFairlyWon(const Record& record) {
    const Referee end = record.refereeNow();
    const Side winner = end.ending().value().winner;
    CHECK(end.seenBy(winner).afloat().empty());
    CHECK_FALSE(end.seenBy(opponent(winner)).afloat().empty());
    for (const Side side : bothSides)
        CHECK(audit(record.setup.rules, record.log, side, record.fleets[side]));
}

Fleet anyFleet(const Rules& rules, Seed seed) {
    Random random(seed);
    return randomFleet(rules, Side::Blue, random);
}

/// A person in Blue's seat who has deployed this fleet.
Session against(const Level& level, const SharedRules& rules, const Fleet& fleet, Seed seed) {
    Record record = Record::of({rules, {{}, {level}}, seed});
    record.fleets.blue = fleet;
    return Session(record);
}

/// Plays both on for as long as Red has had the same answers in each. Gives Red's shot count.
std::size_t playWhileAlike(Session one, Session other) {
    const Observation& seen = one.referee().seenBy(Side::Red);
    while (!one.record().ending() && seen == other.referee().seenBy(Side::Red)) {
        for (Session* session : {&one, &other}) {
            if (session->step() == Session::Step::Waiting)
                fire(*session, firstOpenCells(session->referee()));
        }
        REQUIRE(one.record().log.back().order == other.record().log.back().order);
    }
    return seen.shots().size();
}

/// The same fleet with its last ship somewhere else.
Fleet withLastShipMoved(Fleet fleet, const Rules& rules, Random& random) {
    const Berth old = fleet.back().berth;
    const std::vector<Berth> berths = legalBerths(rules, Side::Red, old.length);
    while (fleet.back().berth == old || !checkFleet(rules, Side::Blue, fleet)) {
        fleet.back().berth = random.pick(berths);
    }
    return fleet;
}

TEST_CASE("Every match ends, under every shipped rule set and at every level") {
    for (const SharedRules& rules : shippedConfig().ruleSets) {
        for (const Level& level : shippedConfig().levels) {
            for (Seed seed = 0; seed < 5; ++seed) {
                INFO(rules->id, " ", level.id, " ", seed);
                checkFairlyWon(playedOn(between(level, level, rules, seed)));
            }
        }
    }
}

TEST_CASE("Random rule sets play to an end at every level") {
    for (Seed seed = 0; seed < 30; ++seed) {
        Random random(seed);
        const SharedRules rules = randomPlayableRules(random);
        for (const Level& level : shippedConfig().levels) {
            INFO(level.id, " ", seed);
            checkFairlyWon(playedOn(between(level, level, rules, seed)));
        }
    }
}

TEST_CASE("A refused command changes nothing") {
    Random random(5);
    for (const SharedRules& rules : shippedConfig().ruleSets) {
        const Record start = playedOn(between({}, {}, rules, 5), 0);
        for (Referee referee = start.refereeAfter(0); !referee.ending();) {
            const Referee before = referee;
            const Side side = random.pick(bothSides);
            Fire order{std::vector<Cell>(random.between(0, referee.shotsDue() + 1))};
            for (Cell& cell : order.cells) cell = {random.between(-1, 10), random.between(-1, 10)};
            if (random.below(8) == 0) order.cells = firstOpenCells(referee);
            const Answer answer =
                answerTo(order, start.fleets[opponent(side)], referee.seenBy(side));
            const bool applied = referee.apply(side, order, answer).has_value();
            REQUIRE((referee != before) == applied);
        }
    }
}

TEST_CASE("An illegal fleet or order is refused, changes nothing, and is asked for again") {
    const SharedRules rules = shippedRules("salvo");
    Session session(Record{{rules}});
    session.person(Side::Red)->deploy(anyFleet(*rules, 1));
    session.person(Side::Blue)->deploy(fleetOn({"aaaaa"}, *rules));
    CHECK(session.step().error().reason == Refusal::Reason::WrongFleet);
    session.person(Side::Blue)->deploy(anyFleet(*rules, 2));
    REQUIRE(session.step() == Session::Step::Deployed);

    while (!session.record().ending()) {
        const Referee before = session.referee();
        for (const Side side : bothSides) {
            session.person(side)->fire();
            CHECK(session.step().error().reason == (side == before.turn()
                                                        ? Refusal::Reason::WrongShotCount
                                                        : Refusal::Reason::NotYourTurn));
        }
        REQUIRE(session.step() == Session::Step::Waiting);
        REQUIRE(session.referee() == before);
        fire(session, firstOpenCells(before));
    }
}

TEST_CASE("One seed gives one match, unless a seat has a private seed for its fleet") {
    const Level& level = shippedLevel("captain");
    for (const SharedRules& rules : shippedConfig().ruleSets) {
        Record start = between(level, level, rules, 6);
        const Record first = playedOn(start);
        CHECK(playedOn(start).log == first.log);
        const Record rematch = playedOn(Record::of(first.setup.rematch()), 0);
        CHECK(rematch.log.empty());
        for (const Side side : bothSides) CHECK(rematch.fleets[side] != first.fleets[side]);

        start.setup.seats.red.privateSeed = 99;
        CHECK(playedOn(start).fleets.blue == first.fleets.blue);
        CHECK(playedOn(start).fleets.red != first.fleets.red);
    }
}

TEST_CASE("Two hidden fleets with the same answers so far get the same next shot") {
    Random random(7);
    for (const SharedRules& rules : shippedConfig().ruleSets) {
        for (const Level& level : shippedConfig().levels) {
            INFO(rules->id, " ", level.id);
            std::size_t shotsCompared = 0;
            for (Seed seed = 0; seed < 6; ++seed) {
                const Rules charted = *withIslandsDrawn(rules, seed);
                const Fleet fleet = anyFleet(charted, random.next());
                const Fleet other = seed % 2 == 0 ? withLastShipMoved(fleet, charted, random)
                                                  : anyFleet(charted, random.next());
                shotsCompared += playWhileAlike(against(level, rules, fleet, seed),
                                                against(level, rules, other, seed));
            }
            CHECK(shotsCompared >= 10);
        }
    }
}

TEST_CASE("Blue opens under pacific, and a coin is tossed under the other rule sets") {
    for (const SharedRules& rules : shippedConfig().ruleSets) {
        std::set<Side> openers;
        for (Seed seed = 0; seed < 12; ++seed) {
            openers.insert(between({}, {}, rules, seed).first);
        }
        CHECK(openers.contains(Side::Blue));
        CHECK(openers.contains(Side::Red) == (rules->id != "pacific"));
    }
}

TEST_CASE("A fleet is on show only when nobody at the screen is hunting it") {
    const Fleet fleet = anyFleet(*shippedRules("pacific"), 9);
    for (const Mode mode : allModes) {
        const Record record{
            {shippedRules("pacific"), seatsFor(mode, {})}, Side::Blue, {fleet, fleet}};
        const Viewpoint viewpoint(record.setup);
        CHECK(viewpoint.fleetsOnShow(record, Phase::Deployment) == PerSide<Fleet>{});
        CHECK(viewpoint.fleetsOnShow(record, Phase::Battle).blue.empty() ==
              (mode == Mode::PlayerVsPlayer));
        CHECK(viewpoint.fleetsOnShow(record, Phase::Battle).red.empty() ==
              (mode != Mode::ComputerVsComputer));
        CHECK(viewpoint.fleetsOnShow(record, Phase::Over) == record.fleets);
    }
}

TEST_CASE("Beginner is chosen, and Beginner is what plays") {
    const PerSide<Level> levels{shippedLevel("captain"), shippedLevel("beginner")};
    const SharedRules rules = shippedRules("classic");
    for (const Move& move : playedOn(between(levels.blue, levels.red, rules, 11), 2).log) {
        const Seed seed =
            deriveSeed(11, move.side == Side::Blue ? Stream::BlueShots : Stream::RedShots);
        const Side target = opponent(move.side);
        CHECK(std::get<Fire>(move.order).cells ==
              Shooter(levels[move.side], rules, target).choose({rules, target}, 1, seed));
    }
}

}  // namespace
}  // namespace battleship
