#include <map>

#include <doctest/doctest.h>

#include "game/present/settings/chosen_weather.hpp"
#include "game/view/weather/lightning.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/own_config.hpp"
#include "tests/support/player.hpp"

namespace battleship {
namespace {

bool showsRain(const Player& player) {
    const RecordingCanvas canvas = player.look();
    return std::ranges::count(canvas.pictures, "sea/rain", &RecordingCanvas::Mark::name) > 0;
}

TEST_CASE("A plain match draws each weather about as often as any other") {
    std::map<std::string, int> draws;
    for (Seed seed = 0; seed < 1000; ++seed) {
        const Setup match{.seed = seed};
        ++draws[chosenWeather(shippedConfig(), {}, &match).id];
    }
    CHECK(draws.size() == 5);
    for (const auto& draw : draws) CHECK(std::abs(draw.second - 200) < 50);
}

TEST_CASE("A match's own weather comes before the setting, and that before the draw") {
    const auto shown = [](const std::string& named, const std::string& setting) {
        const Setup match{.seed = 3, .weather = named};
        return chosenWeather(shippedConfig(), {.weather = setting}, &match).id;
    };
    CHECK(shown("dawn", "night") == "dawn");
    CHECK(shown("", "night") == "night");
    CHECK(shown("hail", "noon") == "noon");
    CHECK(shown("hail", "sleet") == shown("", "random"));
    CHECK(chosenWeather(shippedConfig(), {}, nullptr).id == shippedConfig().menuWeatherId);
}

TEST_CASE("A match keeps its weather through deployment, battle and a later run of the game") {
    for (Seed seed = 1; seed <= 4; ++seed) {
        Player player({.seed = seed, .mode = Mode::PlayerVsComputer});
        const Setup match{.seed = seed};
        const Weather& drawn = chosenWeather(shippedConfig(), {}, &match);
        CHECK(player.game.weather().id == drawn.id);
        player.deployAtRandom();
        player.type("a1");
        player.press(Key::Enter);
        player.settle();
        CHECK(player.game.music().ambience == drawn.ambience);

        player.clickEach("pause quit");
        const Player later({.seed = 99, .resume = 1}, {}, shippedConfig(), player.home.path());
        CHECK(later.at("Your turn"));
        CHECK(later.game.weather().id == drawn.id);
    }
}

TEST_CASE("A replay shows the weather that its match named") {
    const Level& level = shippedLevel("expert");
    Record record = playedOn(between(level, level, shippedRules("classic"), 7));
    record.setup.weather = "night";
    CHECK(Player({.replay = record}, {.weather = "noon"}).look().daylight().darkness == 1);
}

TEST_CASE("Settings fixes the weather, and the light eases to it") {
    Player player({}, {.weather = "noon"});
    CHECK(player.look().daylight().darkness == 0);
    player.click("settings");
    player.tap(player.find("Night"));
    player.wait(0.2F);
    CHECK(player.settings.weather == "night");
    CHECK(player.look().daylight().darkness > 0.1F);
    CHECK(player.look().daylight().darkness < 0.7F);
    player.wait(3);
    CHECK(player.look().daylight().darkness > 0.99F);
}

TEST_CASE("Settings goes through more weathers than fit side by side") {
    Player player({}, {.weather = "storm"},
                  configWith("weather.json", R"({"fog": {"name": "Pea soup", "sea": {}}})"));
    player.clickEach("settings weather");
    CHECK(player.game.weather().name == "Pea soup");
    player.click("weather");
    CHECK(player.settings.weather == "random");
}

TEST_CASE("Reduced motion stills the storm's rain and lightning, but not its thunder") {
    for (const bool reduced : {false, true}) {
        Player player({}, {.reducedMotion = reduced, .weather = "storm"});
        const float gloom = player.look().daylight().darkness;
        bool flashed = false;
        for (int step = 0; step < 40; ++step) {
            player.wait(0.2F);
            flashed |= player.look().daylight().darkness < gloom - 0.05F;
        }
        CHECK(flashed == !reduced);
        CHECK(showsRain(player) == !reduced);
        CHECK(player.speaker.count(Sound::Thunder) == 1);
    }
}

TEST_CASE("Flashes of lightning are seconds apart, and thunder follows each") {
    constexpr float frame = 0.02F;
    Lightning lightning;
    RecordingSpeaker speaker;
    std::vector<float> strikes;
    bool rising = false;
    for (int step = 0; step < 15'000; ++step) {
        const float before = lightning.flash();
        lightning.update(frame, 1, speaker);
        const bool wasRising = std::exchange(rising, lightning.flash() > before);
        if (!rising || wasRising) continue;
        CHECK(speaker.count(Sound::Thunder) == std::ssize(strikes));
        if (!strikes.empty()) CHECK(toFloat(step) * frame - strikes.back() > 5);
        strikes.push_back(toFloat(step) * frame);
    }
    CHECK(strikes.size() > 20);
}

TEST_CASE("A fair weather has no rain and no thunder") {
    Player player({}, {.weather = "noon"});
    player.wait(60);
    CHECK_FALSE(showsRain(player));
    CHECK(player.speaker.count(Sound::Thunder) == 0);
}

}  // namespace
}  // namespace battleship
