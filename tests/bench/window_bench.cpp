#include <algorithm>
#include <chrono>
#include <ctime>
#include <map>
#include <string>
#include <thread>
#include <vector>

#include <fmt/format.h>
#include <unistd.h>

#include "engine/session/session.hpp"
#include "game/platform/window.hpp"
#include "game/present/session/live_analysis.hpp"
#include "game/present/session/playback_driver.hpp"
#include "game/present/wording/match_words.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/matches.hpp"
#include "tests/support/player.hpp"
#include "tests/support/resident_memory.hpp"
#include "tests/support/shell.hpp"
#include "tests/support/timing.hpp"

namespace battleship {
namespace {

using Clock = std::chrono::steady_clock;

double percentile(std::vector<double> values, std::size_t percent) {
    std::ranges::sort(values);
    return values[(values.size() - 1) * percent / 100];
}

/// Sets twelve fires on the enemy's fleet, and leaves a shell on its way to sink the carrier.
void stageHeaviestScene(Player& player, Seed seed) {
    const Level& level = shippedConfig().defaultLevel();
    const Fleet enemy =
        Session(between(level, level, shippedRules("pacific"), seed)).record().fleets.red;
    player.click("quick");
    for (const Ship& ship : enemy) {
        for (int index = 1; index < ship.berth.length; ++index) {
            player.tap(player.waters(Side::Red).areaOf(ship.berth.at(index)).centre());
            player.settle();
        }
    }
    player.tap(player.waters(Side::Red).areaOf(enemy.front().berth.origin).centre());
}

struct FrameTimes {
    std::vector<double> whole;
    /// The update and the vertices.
    std::vector<double> own;
    /// On all threads. A busy machine disturbs it less than it does the others.
    std::vector<double> processor;
};

void timeSinking(GameWindow& window, Quality quality, const Weather& weather, Seed seed,
                 FrameTimes& times) {
    constexpr int framesInASinking = 150;
    Player player({.seed = seed}, {.weather = weather.id});
    player.resize({1280, 720});
    stageHeaviestScene(player, seed);
    for (int frame = 0; frame < framesInASinking; ++frame) {
        const auto start = Clock::now();
        const std::clock_t ticks = std::clock();
        window.poll();
        player.game.update(1.0F / 60);
        player.game.draw(window.startFrame(quality));
        times.own.push_back(millisecondsSince(start));
        window.finishFrame();
        window.showFrame();
        times.whole.push_back(millisecondsSince(start));
        times.processor.push_back(1000.0 * static_cast<double>(std::clock() - ticks) /
                                  CLOCKS_PER_SEC);
    }
}

void measureWeathers(GameWindow& window, Quality quality, std::string_view name, Seed seeds,
                     std::string_view onlyWeather) {
    std::vector<Weather> weathers = shippedConfig().weathers;
    std::erase_if(weathers, [&](const Weather& each) {
        return !onlyWeather.empty() && each.id != onlyWeather;
    });
    if (weathers.empty()) throw std::invalid_argument("no such weather");
    std::map<std::string, FrameTimes> times;
    // The weathers take turns, so that a slow spell on the machine falls on them all.
    for (Seed seed = 1; seed <= seeds; ++seed) {
        for (const Weather& weather : weathers)
            timeSinking(window, quality, weather, seed, times[weather.id]);
    }
    for (const Weather& weather : weathers) {
        const FrameTimes& each = times[weather.id];
        fmt::print(
            "Heaviest scene, {} quality, {}: median {:.1f} ms, 99% {:.1f} ms; update and vertices: "
            "median {:.2f} ms, 99% {:.2f} ms; processor: median {:.1f} ms\n",
            name, weather.id, percentile(each.whole, 50), percentile(each.whole, 99),
            percentile(each.own, 50), percentile(each.own, 99), percentile(each.processor, 50));
    }
    const auto median = [](const auto& entry) { return percentile(entry.second.whole, 50); };
    const auto worst = std::ranges::max_element(times, {}, median);
    fmt::print("Worst weather at {} quality: {}, median {:.1f} ms\n", name, worst->first,
               median(*worst));
}

/// The turns since the first shot that those odds know nothing of.
std::size_t turnsBehind(const Odds* odds, const PlaybackDriver& driver, Side target) {
    for (std::size_t turn = 0; turn < driver.landed(); ++turn) {
        const Move& move = driver.record().log[turn];
        const auto isUnknown = [&](const Shot& shot) {
            return odds == nullptr ||
                   std::abs(odds->chanceAt(shot.cell) - (shot.struck() ? 1 : 0)) > 1e-6;
        };
        if (move.side != target && std::ranges::any_of(move.answer.shots, isUnknown))
            return driver.landed() - turn;
    }
    return 0;
}

/// Admiral against itself, followed as the viewer does, while a stormy battle is drawn in real
/// time.
void measureLag(GameWindow& window, const SharedRules& rules, float speed) {
    Player backdrop({.seed = 1}, {.weather = "storm"});
    backdrop.resize({1280, 720});
    backdrop.click("quick");
    Worker thinker(Worker::Pace::Background);
    Worker analyst(Worker::Pace::Background);
    RemarkDealer remarks;
    const Level& level = shippedLevel("admiral");
    PlaybackDriver driver(std::make_shared<LiveMatch>(between(level, level, rules, 1), thinker),
                          shippedConfig(), remarks, 0);
    LiveAnalysis analysis(analyst);
    std::vector<double> graph;
    std::vector<double> heat;
    for (auto last = Clock::now(); !driver.shown().winner;) {
        const auto seconds =
            static_cast<float>(millisecondsSince(std::exchange(last, Clock::now())) / 1000);
        driver.update(seconds, speed, true);
        analysis.update(driver.record(), driver.shown(), driver.landed());
        const auto later = analysis.forecasts().upper_bound(driver.landed());
        graph.push_back(
            toFloat(driver.landed() -
                    (later == analysis.forecasts().begin() ? 0 : std::prev(later)->first)));
        heat.push_back(
            toFloat(std::max(turnsBehind(analysis.oddsOver(Side::Blue), driver, Side::Blue),
                             turnsBehind(analysis.oddsOver(Side::Red), driver, Side::Red))));
        window.poll();
        backdrop.game.update(seconds);
        backdrop.game.draw(window.startFrame(Quality::High));
        window.finishFrame();
        window.showFrame();
    }
    fmt::print(
        "Turns behind under {} at {}: graph median {}, most {}; heat map median {}, most {}\n",
        rules->id, speedName(speed), percentile(graph, 50), percentile(graph, 100),
        percentile(heat, 50), percentile(heat, 100));
}

/// At every quality, if `only` is empty.
void measureFrames(std::string_view only, Seed seeds, std::string_view weather) {
    const Assets assets(std::filesystem::path(BATTLESHIP_PROGRAM).parent_path() / "assets",
                        [](const std::string& problem) { fmt::print("{}\n", problem); });
    GameWindow window(assets, false, std::nullopt);
    shell("xdotool search --sync --name '^Battleship$' windowsize --sync 1280 720");
    for (const float speed : {4.0F, instantSpeed}) {
        for (const SharedRules& rules : shippedConfig().ruleSets) {
            if (only.empty() || only == "lag") measureLag(window, rules, speed);
        }
    }
    for (const auto& [quality, name] :
         {std::pair{Quality::High, "high"}, {Quality::Medium, "medium"}, {Quality::Low, "low"}}) {
        if (only.empty() || only == name) measureWeathers(window, quality, name, seeds, weather);
    }
}

double fromProc(const Desk& desk, const std::string& file, const std::string& awkProgram) {
    return std::stod(
        shell(fmt::format("awk '{}' /proc/{}/{}", awkProgram, desk.process(), file)).output);
}

void measureStartAndIdle() {
    std::vector<double> launches(7);
    for (double& seconds : launches) seconds = Desk().launch("");
    fmt::print("Launch to menu: median {:.2f} s, slowest {:.2f} s\n", percentile(launches, 50),
               percentile(launches, 100));

    constexpr int watchedSeconds = 15;
    Desk desk;
    desk.launch("");
    desk.resize(1280, 720);
    desk.minimise();
    std::this_thread::sleep_for(std::chrono::seconds(6));
    const auto ticks = [&] { return fromProc(desk, "stat", "{print $14 + $15}"); };
    const double before = ticks();
    std::this_thread::sleep_for(std::chrono::seconds(watchedSeconds));
    fmt::print(
        "Unfocused at the menu: {:.1f}% of a core\n",
        100 * (ticks() - before) / static_cast<double>(watchedSeconds * sysconf(_SC_CLK_TCK)));
}

void measureMemory(int rematches) {
    constexpr int warmUp = 5;
    Player guide({.mode = Mode::ComputerVsComputer}, {.speed = instantSpeed});
    guide.resize({1280, 720});
    guide.wait(15);
    const Vec2 rematch = guide.control("rematch").centre();
    Desk desk;
    desk.launch("--mode cvc --level captain --speed instant --seed 1");
    desk.resize(1280, 720);
    const std::string game = std::to_string(desk.process());
    double settled = 0;
    for (int match = 1; match <= warmUp + rematches; ++match) {
        desk.reaches("wins");
        if (match == warmUp) settled = residentMebibytes(game);
        if (match % 50 == warmUp)
            fmt::print("After {} matches: {:.1f} MiB\n", match, residentMebibytes(game));
        eventually([&] {
            desk.click(rematch);
            return !desk.title().ends_with("wins");
        });
    }
    fmt::print(
        "Resident: {:.1f} MiB after {} matches, {:.1f} MiB after {} more, {:.1f} MiB at most\n",
        settled, warmUp, residentMebibytes(game), rematches,
        fromProc(desk, "status", "/VmHWM/ {print $2 / 1024}"));
}

/// Instant speed shows no weapon in use, and so loads none of their pictures and sounds.
void measureMemoryWithWeapons() {
    Desk desk;
    desk.launch("--mode cvc --rules task-force --level captain --speed 4 --seed 3");
    desk.resize(1280, 720);
    while (!desk.title().ends_with("wins")) std::this_thread::sleep_for(std::chrono::seconds(1));
    std::this_thread::sleep_for(std::chrono::seconds(5));
    fmt::print("Resident while watching a match of Task Force: {:.1f} MiB at most\n",
               fromProc(desk, "status", "/VmHWM/ {print $2 / 1024}"));
}

}  // namespace
}  // namespace battleship

/// window_bench [high|medium|low [SEEDS [WEATHER]]] measures only the frames at that quality,
/// window_bench lag only how far the analysis trails, and window_bench load [REMATCHES] only
/// start-up, idling and memory.
int main(int count, char** arguments) {
    try {
        const std::string_view quality = count > 1 ? arguments[1] : "";
        if (quality != "load")
            battleship::measureFrames(quality, count > 2 ? std::max(1, std::stoi(arguments[2])) : 6,
                                      count > 3 ? arguments[3] : "");
        if (!quality.empty() && quality != "load") return 0;
        battleship::measureStartAndIdle();
        battleship::measureMemory(count > 2 ? std::stoi(arguments[2]) : 50);
        battleship::measureMemoryWithWeapons();
    } catch (const std::exception& failure) {
        std::fputs(failure.what(), stderr);
        return 1;
    }
}
