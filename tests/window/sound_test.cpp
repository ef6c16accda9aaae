#include <doctest/doctest.h>
#include <fmt/format.h>

#include "tests/support/desk.hpp"
#include "tests/support/player.hpp"
#include "tests/support/player_data.hpp"
#include "tests/support/shell.hpp"

namespace battleship {
namespace {

// The sound is recorded or cut off through OpenAL, which SFML 3 does not use.
#ifdef WITHOUT_OPENAL
constexpr bool soundIsOutOfReach = true;
#else
constexpr bool soundIsOutOfReach = false;
#endif

constexpr std::string_view recordingConfig =
    "[general]\nchannels=stereo\nsample-type=int16\nfrequency=44100\n[wave]\nfile=mix.wav\n";
const std::string recording = "ALSOFT_DRIVERS=wave ALSOFT_CONF=al.conf";

double loudestIn(const Desk& desk) {
    return std::stod(
        shell(fmt::format("sox '{}/mix.wav' -n stat 2>&1 | sed -n 's/^Maximum amplitude: *//p'",
                          desk.home().path().string()))
            .output);
}

TEST_CASE("the recorded mix shows that shots were heard, and never clips" *
          doctest::skip(soundIsOutOfReach)) {
    const auto loudestWith = [](int shots) {
        Desk desk;
        desk.home().write("al.conf", recordingConfig);
        desk.launch("--seed 1", recording);
        const Player guide({.seed = 1});
        desk.click(guide.control("quick").centre());
        REQUIRE(desk.reaches("Your turn"));
        shell("sleep 2");
        for (int shot = 0; shot < shots; ++shot) {
            desk.click(guide.waters(Side::Red).areaOf(Cell{shot, shot}).centre());
            REQUIRE(desk.reaches("in the air"));
            REQUIRE(desk.reaches("Your turn"));
            shell("sleep 0.3");
        }
        REQUIRE(desk.close() == 0);
        return loudestIn(desk);
    };
    const double quiet = loudestWith(0);
    const double firing = loudestWith(4);
    CHECK(quiet > 0.005);
    CHECK(firing > 1.3 * quiet);
    CHECK(firing < 0.95);
}

TEST_CASE("broadsides in the real window do not clip the recorded mix" *
          doctest::skip(soundIsOutOfReach)) {
    Desk desk;
    desk.home().write("al.conf", recordingConfig);
    desk.home().write("config/battleship/rules.json",
                      R"({"task-force": {"first": "blue", "supply": {"per_turn": 10}}})");
    desk.launch("--seed 1 --rules task-force --level beginner", recording);
    const Player guide({.seed = 1});
    desk.click(guide.control("quick").centre());
    for (const char* cell : {"c 3", "h 8"}) {
        REQUIRE(desk.reaches("Your turn"));
        shell("sleep 0.5");
        desk.press(fmt::format("5 {} Return", cell));
        REQUIRE(desk.reaches("in the air"));
    }
    REQUIRE(desk.reaches("Your turn"));
    REQUIRE(desk.close() == 0);
    const Record save = recordsIn(desk.folders().saves()).at(0);
    CHECK(save.log.front().order == Order(WeaponUse{"broadside", cellAt("C3")}));
    CHECK(loudestIn(desk) < 0.99);
}

TEST_CASE("with no audio device the game is silent, and says so once" *
          doctest::skip(soundIsOutOfReach)) {
    Desk desk;
    desk.launch("--mode cvc --speed instant", "ALSOFT_DRIVERS=none");
    CHECK(desk.reaches("wins"));
    CHECK(desk.close() == 0);
    CHECK(desk.output() == "battleship: no audio device was found, so the game will be silent\n");
}

TEST_CASE("sound comes back after its device has failed" * doctest::skip(soundIsOutOfReach)) {
    Desk desk;
    desk.home().write("al.conf", recordingConfig);
    desk.launch("", recording);
    const std::filesystem::path mix = desk.home().path() / "mix.wav";
    REQUIRE(eventually([&] { return std::filesystem::file_size(mix) > 100'000; }));
    // OpenAL gives up on a recording that it cannot write, as on a sound server that has ended.
    const std::string limit = fmt::format("prlimit --pid {} --fsize=", desk.process());
    shell(limit + "10000:");
    CHECK(eventually([&] { return std::filesystem::file_size(mix) <= 10'000; }));
    shell(limit + "unlimited:");
    CHECK(eventually([&] { return std::filesystem::file_size(mix) > 300'000; }));
    REQUIRE(desk.close() == 0);
    CHECK(loudestIn(desk) > 0.005);
}

}  // namespace
}  // namespace battleship
