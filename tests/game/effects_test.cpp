#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include <doctest/doctest.h>

#include "game/present/playback/playback.hpp"
#include "game/view/battle/battle_sounds.hpp"
#include "game/view/battle/battlefield.hpp"
#include "game/view/ocean/fires.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/recorders.hpp"
#include "tests/support/shipped.hpp"
#include "tests/support/text.hpp"

namespace battleship {
namespace {

constexpr float effectsFrame = 0.05F;
constexpr PerSide<Rect> boardsAbreast{{50, 70, 500, 500}, {650, 70, 500, 500}};
constexpr PerSide<Rect> boardsStacked{{400, 400, 300, 300}, {400, 40, 300, 300}};

using ExactFrame = std::vector<ExactCanvas::Corner>;

ExactFrame partOf(ExactFrame frame, std::string_view imagePart) {
    std::erase_if(frame, [&](const ExactCanvas::Corner& corner) {
        return !mentions(corner.image, imagePart);
    });
    return frame;
}

/// Two people's battle, both fleets hidden, played through to the screen and the speaker.
struct EffectsStage {
    explicit EffectsStage(const std::string& rules, const Board& fleets = fiveShips)
        : session(battleOn(fleets, shippedRules(rules))) {}

    void begin(const std::string& cell) { playback.play(fire(session, cell), 0); }
    void wait(float seconds) {
        for (int step = 0; toFloat(step) < seconds / effectsFrame - 0.5F; ++step) {
            const std::vector<Cue> cues = playback.advance(effectsFrame);
            for (const Cue& cue : cues) field.react(cue, playback.shown());
            playSounds(speaker, cues, field);
            field.update(effectsFrame, 1, playback.shown());
        }
    }
    void play(const std::string& cells) {
        for (const Cell cell : cellsAt(cells)) {
            begin(cellName(cell));
            wait(3);
        }
    }
    ExactFrame frame(const Daylight& daylight = {}) const {
        ExactCanvas canvas;
        canvas.setDaylight(daylight);
        field.drawOceans(canvas, playback.shown());
        field.drawFlights(canvas);
        return canvas.corners;
    }
    bool shows(std::string_view imagePart) const { return !partOf(frame(), imagePart).empty(); }

    Session session;
    Settings settings;
    RemarkDealer remarks;
    Playback playback{ShownBattle(session.record(), 0),
                      Radio(shippedConfig(), remarks, session.record().setup)};
    Battlefield field{session.record().setup, playback.shown(), settings, boardsAbreast};
    RecordingSpeaker speaker;
};

const std::string allButTheLastHit = "A1 B1 C1 D1 E1 A2 B2 C2 D2 A4 A5 A6 C4 D4 E4 G6";

TEST_CASE("a hit, and the hidden guns that fire it, look and sound the same whatever the fleets") {
    // A1 is the stern of a carrier that lies across, and of a small ship that lies down.
    EffectsStage one("pacific");
    EffectsStage other("pacific", {"e..aaaaa..", "e.........", "..ccc....b", ".........b",
                                   ".ddd.....b", ".........b"});
    one.begin("A1");
    other.begin("A1");
    for (int step = 0; step < 20; ++step) {
        one.wait(0.1F);
        other.wait(0.1F);
        REQUIRE((one.frame() == other.frame()));
    }
    CHECK(one.shows("effects/flame"));
    CHECK(one.speaker.played == other.speaker.played);
}

TEST_CASE("misses and hits have pictures of their own, which vary from cell to cell") {
    const auto drawn = [](auto drawMarker, Cell cell) {
        ExactCanvas canvas;
        drawMarker(canvas, {100, 100}, 48, cell, 0);
        return canvas.corners;
    };
    constexpr auto drawHitMarker = +[](Canvas& canvas, Vec2 at, float size, Cell cell, float time) {
        drawFlotsam(canvas, at, size, cell);
        drawFlames(canvas, at, size, cell, time);
    };
    for (const auto drawMarker : {drawMissMarker, drawHitMarker}) {
        CHECK((drawn(drawMarker, {1, 2}) == drawn(drawMarker, {1, 2})));
        CHECK((drawn(drawMarker, {1, 2}) != drawn(drawMarker, {2, 2})));
    }
    for (const auto& corner : drawn(drawMissMarker, {}))
        CHECK(partOf(drawn(drawHitMarker, {}), corner.image).empty());
}

TEST_CASE("a shot tears the fog open over its own cell, and leaves it over the others") {
    EffectsStage stage("pacific");
    stage.play("H8");
    const auto thickestOver = [&](const std::string& cell) {
        const BoardLayout board = stage.field.board(Side::Red);
        const Rect middle = board.areaOf(cellAt(cell)).inset(board.cellSize() / 4);
        float thickest = 0;
        for (const auto& corner : partOf(stage.frame(), "fog/")) {
            if (middle.contains(corner.at)) thickest = std::max(thickest, corner.colour[3]);
        }
        return thickest;
    };
    CHECK(thickestOver("H8") < 0.05F);
    for (const std::string cell : {"G8", "I8", "H7", "H9"}) CHECK(thickestOver(cell) > 0.9F);
}

TEST_CASE("a sunk ship is seen whole, then breaks, and within 2 s is only a wreck") {
    EffectsStage stage("pacific");
    stage.play("G6");
    stage.begin("H6");
    stage.wait(0.35F);
    CHECK_FALSE(stage.shows("ships/"));
    stage.wait(0.4F);
    CHECK(stage.shows("ships/red/"));
    CHECK_FALSE(stage.shows("-wreck"));
    CHECK(stage.speaker.count(Sound::BreakUp) == 0);
    stage.wait(0.4F);
    CHECK(stage.speaker.count(Sound::BreakUp) == 1);
    stage.wait(1.15F);
    CHECK(stage.shows("-wreck"));
    CHECK((partOf(stage.frame(), "ships/") == partOf(stage.frame(), "-wreck")));
    CHECK_FALSE(stage.shows("effects/flame"));
    CHECK_FALSE(stage.shows("effects/bow"));
}

TEST_CASE("a sinking that the rules do not place looks the same wherever the ship lay") {
    // The shot at G6 sinks the shortest ship, and the hits beside it leave her heading in doubt.
    EffectsStage across("classic", {"aaaaa", "bbbb", "ccc", "", "", "......ee", "......ddd"});
    EffectsStage down("classic", {"aaaaa", "bbbb", "ccc", "", "", "......eddd", "......e"});
    for (EffectsStage* stage : {&across, &down}) {
        stage->play("H6 J10 G7 I10");
        stage->begin("G6");
    }
    for (int step = 0; step < 25; ++step) {
        across.wait(0.1F);
        down.wait(0.1F);
        REQUIRE((across.frame() == down.frame()));
        REQUIRE_FALSE(across.shows("ships/"));
    }
    CHECK(across.shows("effects/bow"));
}

TEST_CASE("only the winning shot is heralded, and it still lands within 0.9 s") {
    EffectsStage stage("pacific");
    stage.play(allButTheLastHit);
    CHECK(stage.speaker.count(Sound::LastShot) == 0);
    const int guns = stage.speaker.count(Sound::Gun);
    stage.begin("H6");
    stage.wait(0.1F);
    CHECK(stage.speaker.count(Sound::LastShot) == 1);
    CHECK(stage.speaker.count(Sound::Gun) == guns);
    stage.wait(0.5F);
    CHECK(stage.shows("effects/shell"));
    stage.wait(0.25F);
    CHECK(stage.playback.shown().oceans.red.seen.afloat().empty());
    stage.wait(1.15F);
    CHECK(stage.playback.shown().winner == Side::Blue);
}

TEST_CASE("skipping the winning shot ends the match at once, and leaves the board undimmed") {
    EffectsStage watched("pacific");
    EffectsStage skipped("pacific");
    for (EffectsStage* stage : {&watched, &skipped}) {
        stage->play(allButTheLastHit);
        stage->begin("H6");
        stage->wait(0.3F);
    }
    skipped.playback.skip();
    skipped.wait(effectsFrame);
    CHECK(skipped.playback.shown().winner == Side::Blue);
    CHECK_FALSE(skipped.shows("effects/shell"));
    watched.wait(6 + effectsFrame);
    skipped.wait(6);
    CHECK((skipped.frame() == watched.frame()));
}

TEST_CASE("reduced motion stills the fog and the buoys, and no gun flashes in the cloud") {
    for (const bool reduced : {false, true}) {
        EffectsStage stage("pacific");
        stage.settings.reducedMotion = reduced;
        stage.play("H8");
        const ExactFrame before = stage.frame();
        stage.wait(1);
        CHECK((stage.frame() == before) == reduced);
        stage.begin("H8");
        stage.wait(0.1F);
        CHECK((partOf(stage.frame(), "fog/").size() == partOf(before, "fog/").size()) == reduced);
    }
}

TEST_CASE("night tints fog, smoke and wrecks, but neither buoys nor flames") {
    EffectsStage stage("pacific");
    stage.play("G6 H6 A1 J9");
    const ExactFrame noon = stage.frame();
    const ExactFrame night = stage.frame({{0.4F, 0.5F, 0.7F}, 1});
    for (const auto* lit : {"fog/deck", "effects/smoke", "-wreck", "effects/firelight"})
        CHECK((partOf(noon, lit) != partOf(night, lit)));
    for (const auto* unlit : {"effects/buoy", "effects/flame"}) {
        CHECK_FALSE(partOf(noon, unlit).empty());
        CHECK((partOf(noon, unlit) == partOf(night, unlit)));
    }
}

TEST_CASE("a shell in flight follows its target when the boards are stacked under it") {
    EffectsStage stage("pacific");
    stage.begin("H8");
    stage.wait(0.1F);
    stage.field.moveTo(boardsStacked);
    stage.wait(0.25F);
    const ExactFrame shell = partOf(stage.frame(), "effects/shell");
    REQUIRE_FALSE(shell.empty());
    const Vec2 target = stage.field.board(Side::Red).areaOf(cellAt("H8")).centre();
    CHECK((shell.front().at - target).length() < 35);
}

}  // namespace
}  // namespace battleship
