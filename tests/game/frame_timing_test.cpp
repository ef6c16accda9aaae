#include <doctest/doctest.h>

#include "game/present/settings/quality_governor.hpp"
#include "game/present/timing/animation_clock.hpp"
#include "game/present/timing/frame_clock.hpp"

namespace battleship {
namespace {

using namespace std::chrono_literals;
using Instant = FrameClock::Clock::time_point;

TEST_CASE("quality steps down when frames stay slow, unless the player has set it") {
    QualityGovernor governor;
    const auto run = [&](int frames, float seconds) {
        for (int frame = 0; frame < frames; ++frame) governor.noteFrame(seconds);
        return governor.qualityFor(Quality::Automatic);
    };
    run(1, 2);
    CHECK(run(500, 0.016F) == Quality::High);
    CHECK(run(60, 0.04F) == Quality::Medium);
    CHECK(run(200, 0.04F) == Quality::Low);
    CHECK(governor.qualityFor(Quality::High) == Quality::High);
}

TEST_CASE("a 30 Hz screen does not lower the quality, and slow drawing does") {
    struct SlowScreen {
        void finishFrame() { now += drawing; }
        void showFrame() { now += 33ms - drawing; }

        std::chrono::milliseconds drawing;
        Instant now{};
    };
    const auto qualityWith = [](std::chrono::milliseconds drawing) {
        SlowScreen screen{drawing};
        FrameClock clock([&] { return screen.now; });
        QualityGovernor governor;
        for (int frame = 0; frame < 600; ++frame) {
            clock.startFrame();
            governor.noteFrame(clock.show(screen));
        }
        return governor.qualityFor(Quality::Automatic);
    };
    CHECK(qualityWith(5ms) == Quality::High);
    CHECK(qualityWith(30ms) == Quality::Low);
}

TEST_CASE("frames are paced alike however long the machine has been up") {
    for (const auto uptime : {0h, 96h, 24h * 400}) {
        Instant now(uptime);
        FrameClock clock([&] { return now; });
        now += 4ms;
        CHECK(clock.startFrame() == doctest::Approx(0.004));
        CHECK(std::chrono::round<std::chrono::milliseconds>(clock.endOfFrameLasting(0.08F) - now) ==
              80ms);
        now += 1h;
        CHECK(clock.startFrame() == doctest::Approx(0.1));
    }
}

TEST_CASE("an endless animation still moves after weeks") {
    AnimationClock clock;
    for (int hour = 0; hour < 24 * 31; ++hour) clock.advance(3600);
    const float before = clock.seconds();
    clock.advance(0.016F);
    CHECK(clock.seconds() - before == doctest::Approx(0.016).scale(0).epsilon(0.2));
}

}  // namespace

}  // namespace battleship
