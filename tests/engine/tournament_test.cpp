#include "engine/tournament/tournament.hpp"

#include <set>

#include <doctest/doctest.h>

#include "engine/analysis/forecast.hpp"
#include "engine/io/stored/player_files.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/shipped.hpp"
#include "tests/support/text.hpp"

namespace battleship {
namespace {

Tournament drawOf(int size, int bestOf, Seed seed, const std::vector<Level>& invited = {}) {
    return drawTournament({shippedRules("classic"), invited, shippedConfig().levels, size, bestOf},
                          seed);
}

TEST_CASE("The draw has all who are invited, nobody twice, and the two strongest apart") {
    std::set<std::string> openers;
    for (Seed seed = 0; seed < 100; ++seed) {
        const int size = seed % 2 == 0 ? 4 : 8;
        const Tournament tournament =
            drawOf(size, 1, seed, {shippedLevel("admiral"), shippedLevel("captain")});
        std::set<std::string> ids;
        for (const Level& level : tournament.entrants) ids.insert(level.id);
        CHECK(std::ssize(ids) == size);
        const auto halfOf = [&](const std::string& id) {
            return (std::ranges::find(tournament.entrants, id, &Level::id) -
                    tournament.entrants.begin()) /
                   (size / 2);
        };
        CHECK(halfOf("admiral") + halfOf("captain") == 1);
        openers.insert(tournament.entrants.front().id);
    }
    CHECK(openers.size() == shippedConfig().levels.size());
    CHECK(drawTournament({shippedRules("classic"), {}, {Level{.id = "only"}}, 4}, 1)
              .entrants.size() == 4);
}

TEST_CASE("Winners move up until one is champion, and everyone else has lost exactly one tie") {
    Random random(1);
    for (int trial = 0; trial < 40; ++trial) {
        Tournament tournament =
            drawOf(random.pick(std::array{4, 8}), random.pick(std::array{1, 3, 5}), random.next());
        std::set<const Level*> out;
        std::set<Seed> seeds;
        while (const auto tie = tournament.nextTie()) {
            REQUIRE(tournament.isPaired(*tie));
            CHECK(tournament.champion() == nullptr);
            std::vector<Side>& winners = tournament.ties[*tie].winners;
            CHECK(seeds.insert(tournament.setupOf(*tie, winners.size()).seed).second);
            winners.push_back(random.pick(bothSides));
            const auto winner = tournament.winnerOf(*tie);
            if (!winner) continue;
            CHECK(std::ranges::count(winners, *winner) == tournament.bestOf / 2 + 1);
            CHECK(out.insert(tournament.entrantIn({*tie, opponent(*winner)})).second);
            if (const auto slot = tournament.slotAfter(*tie))
                CHECK(tournament.entrantIn(*slot) == tournament.entrantIn({*tie, *winner}));
        }
        CHECK(out.size() + 1 == tournament.entrants.size());
        CHECK_FALSE(out.contains(tournament.champion()));
    }
}

TEST_CASE("A right pick scores by the odds against it, and only once its tie is decided") {
    Tournament tournament = drawOf(8, 1, 1);
    tournament.ties[0] = {{Side::Red}, 0.75, Side::Red};
    tournament.ties[1] = {{Side::Blue}, 0.6, Side::Red};
    tournament.ties[2] = {{Side::Blue}, 0.9999, Side::Blue};
    tournament.ties[3] = {{Side::Blue}, 0.7};
    tournament.ties[4] = {{}, 0.5, Side::Blue};
    CHECK(tournament.pickScore() ==
          PickScore{.made = 3, .right = 2, .points = 76, .favouritesPoints = 41});
}

TEST_CASE("The odds of a tie favour the stronger, and the more so in a series") {
    CHECK(seriesChance(0.6, 1) == doctest::Approx(0.6));
    CHECK(seriesChance(0.6, 3) == doctest::Approx(0.648));
    CHECK(seriesChance(0.6, 5) == doctest::Approx(0.68256));
    const auto chanceOf = [](const std::string& blue, const std::string& red) {
        return blueWinChanceBefore(
            {shippedRules("classic"), {{shippedLevel(blue)}, {shippedLevel(red)}}, 1});
    };
    CHECK(chanceOf("expert", "beginner") > 0.95);
    CHECK(chanceOf("expert", "expert") == doctest::Approx(0.5).epsilon(0.1));
    CHECK(chanceOf("intermediate", "captain") < 0.1);
}

TEST_CASE("A stored bracket reads back, and an impossible one is set aside with its cause") {
    const ScratchFolder folder;
    const Folders folders{.playerData = folder.path()};
    const std::string stored = fixture("tournament-4/bracket.json");
    folder.write("tournament/bracket.json", stored);
    const Tournament tournament = loadTournament(folders).value.value();
    CHECK(tournament.nextTie() == 1);
    CHECK(tournament.pickScore().made == 1);
    REQUIRE(saveTournament(folders, tournament));
    const Tournament again = loadTournament(folders).value.value();
    CHECK(again.entrants == tournament.entrants);
    CHECK(again.ties == tournament.ties);
    CHECK(*again.rules == *tournament.rules);

    const auto faultAfter = [&](const std::function<void(Tournament&)>& damage) {
        Tournament damaged = tournament;
        damage(damaged);
        REQUIRE(saveTournament(folders, damaged));
        return loadTournament(folders).warning.value_or(Phrase{}).english();
    };

    CHECK(mentions(faultAfter([](Tournament& it) { it.ties[2].winners = {Side::Red}; }),
                   "was not due"));
    CHECK(mentions(faultAfter([](Tournament& it) { it.ties[0].winners.push_back(Side::Red); }),
                   "was not due"));
    CHECK(mentions(faultAfter([](Tournament& it) { it.ties[2].pick = Side::Red; }),
                   "against the odds"));
    CHECK(mentions(faultAfter([](Tournament& it) { it.entrants.emplace_back(it.entrants[0]); }),
                   "4 or 8"));
    CHECK(mentions(faultAfter([](Tournament& it) { it.bestOf = 2; }), "odd"));
    CHECK(mentions(faultAfter([](Tournament& it) { it.ties.pop_back(); }), "ties"));
}

}  // namespace
}  // namespace battleship
