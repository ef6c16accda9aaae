// Watches an endless series at top speed in the real window for half an hour.

#include <chrono>
#include <cstdio>
#include <thread>

#include <fmt/format.h>

#include "tests/support/desk.hpp"
#include "tests/support/player.hpp"
#include "tests/support/player_data.hpp"
#include "tests/support/resident_memory.hpp"

namespace battleship {
namespace {

constexpr int minutesToWatch = 30;

/// The replays that the game has kept since the last call, each checked by playing it through.
int collectReplays(const Desk& desk) {
    int count = 0;
    for (const auto& file : jsonFilesIn(desk.folders().replays())) {
        count += loadRecord(file).value().winner() ? 1 : 0;
        std::filesystem::remove(file);
    }
    return count;
}

void watch() {
    Desk desk;
    desk.launch("--seed 1 --speed instant --blue-level admiral --level captain");
    Player guide({.seed = 1});
    // Spectating is the third of four tabs, and an endless series the last of its choices.
    for (const std::string id : {"battle", "mode", "series", "start", "keep"}) {
        // The first wait matters too: a click that gives the window the focus does nothing else.
        std::this_thread::sleep_for(std::chrono::seconds(2));
        const Vec2 point = guide.control(id).at(id == "mode" ? 0.6F : 0.9F, 0.5F);
        desk.click(point);
        guide.click(point);
    }
    if (!desk.reaches("Spectating")) throw std::runtime_error("the series did not begin");
    int matches = 0;
    for (int minute = 1; minute <= minutesToWatch; ++minute) {
        std::this_thread::sleep_for(std::chrono::minutes(1));
        const int finished = collectReplays(desk);
        if (finished == 0) throw std::runtime_error("no match ended for a minute");
        fmt::print("Minute {}: {} matches, {:.1f} MiB resident\n", minute, matches += finished,
                   residentMebibytes(std::to_string(desk.process())));
        std::fflush(stdout);
    }
    if (desk.close() != 0 || !desk.output().empty())
        throw std::runtime_error("the game did not end cleanly: " + desk.output());
}

}  // namespace
}  // namespace battleship

int main() {
    try {
        battleship::watch();
    } catch (const std::exception& failure) {
        std::fputs(failure.what(), stderr);
        return 1;
    }
}
