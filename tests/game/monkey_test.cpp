#include <cstdlib>
#include <set>

#include <doctest/doctest.h>

#include "tests/support/player.hpp"

namespace battleship {
namespace {

/// Mostly goes for words and icons, since blind clicks seldom get past the menu.
class Monkey {
public:
    Monkey(Player& player, Seed seed) : player_(player), random_(seed) {}

    void act() {
        const RecordingCanvas screen = player_.look();
        const int deed = random_.below(100);
        if (deed < 55) {
            player_.tap(somewhere(screen));
        } else if (deed < 62) {
            player_.send(Input::Kind::Press, somewhere(screen));
            player_.send(Input::Kind::Move, somewhere(screen));
        } else if (deed < 72) {
            const auto kind = random_.pick(std::array{Input::Kind::Release, Input::Kind::Release,
                                                      Input::Kind::RightClick, Input::Kind::Wheel});
            player_.game.handle(
                {.kind = kind, .at = somewhere(screen), .wheel = random_.coinToss() ? 1 : -1});
        } else if (deed < 90) {
            player_.game.handle(
                {.kind = Input::Kind::Key,
                 .key = static_cast<Key>(random_.below(static_cast<int>(Key::Fullscreen) + 1))});
        } else if (deed < 99) {
            player_.game.handle(
                {.kind = Input::Kind::Character,
                 .character = random_.pick(std::u32string(U"abcjprsuww0123459 ,?hfl/жΩ"))});
        } else {
            player_.resize({random_.between(1, 3840), random_.between(1, 2160)});
        }
        player_.game.pollMatch();
        player_.game.update(random_.pick(std::array{0.0F, 0.016F, 0.1F, 0.1F, 0.5F}));
        // The checks read English, so another language lasts one frame.
        if (!std::exchange(player_.settings.language, "").empty()) {
            player_.look();
            player_.game.update(0);
        }
    }

private:
    Vec2 somewhere(const RecordingCanvas& screen) {
        const auto& marks = random_.coinToss() ? screen.words : screen.pictures;
        if (!marks.empty() && random_.below(3) > 0) return random_.pick(marks).area.centre();
        return player_.viewport.bounds().at(toFloat(random_.fraction()),
                                            toFloat(random_.fraction()));
    }

    Player& player_;
    Random random_;
};

bool showsHiddenFleet(const Player& player) {
    const auto shows = [&](Side side) { return !player.shipsAfloat(side).empty(); };
    if (player.game.title().ends_with("to fire")) return shows(Side::Blue) || shows(Side::Red);
    if (player.at("Your turn") || player.at("Shots in the air")) return shows(Side::Red);
    if (player.at("Deployment"))
        return shows(player.sees("DEPLOY THE RED") ? Side::Blue : Side::Red);
    return false;
}

/// A ship may be drawn as she goes down, and a scene as it fades, but not once they have settled.
void checkNoHiddenFleetIsShown(Player& player) {
    if (showsHiddenFleet(player)) player.wait(5);
    REQUIRE_FALSE(showsHiddenFleet(player));
}

/// Escape and a button that leaves are enough to get from anywhere to the menu.
void checkThereIsAWayOut(Player& player) {
    player.resize({1280, 720});
    for (int step = 0; step < 12 && !player.at("Menu"); ++step) {
        player.wait(1);
        player.press(Key::Escape);
        if (!player.at("Paused") && !player.game.title().starts_with("Battleship - Leave"))
            continue;
        player.click(player.at("Paused") ? "quit" : "yes");
    }
    REQUIRE(player.game.title() == "Battleship - Menu");
}

TEST_CASE("a monkey finds no crash, no dead end and no hidden fleet") {
    constexpr int deedsPerVisit = 500;
    const char* asked = std::getenv("MONKEY_DEEDS");
    const int deeds = asked != nullptr ? std::stoi(asked) : 6000;
    const ScratchFolder folder;
    const WorkingFolder inFolder(folder.path());
    std::set<std::string> titles;
    for (int visit = 0, done = 0; done < deeds; ++visit) {
        const auto mode = visit % 4 == 3 ? std::nullopt : std::optional(allModes[visit % 4]);
        Player player({.seed = static_cast<Seed>(visit), .mode = mode},
                      {.speed = visit % 8 < 4 ? instantSpeed : 1,
                       .rules = visit % 3 == 0 ? "pacific" : "task-force"},
                      shippedConfig(), folder.path() / "data");
        // Few would find their way there by chance.
        if (visit % 8 == 3) player.clickEach("tournament start");
        Monkey monkey(player, visit);
        for (int deed = 0; deed < deedsPerVisit && !player.game.finished(); ++deed, ++done) {
            // Its exports must stay in the scratch folder.
            if (player.at("Export fleet")) player.press(Key::Escape);
            monkey.act();
            titles.insert(player.game.title());
            checkNoHiddenFleetIsShown(player);
        }
        if (!player.game.finished()) checkThereIsAWayOut(player);
    }
    CHECK(titles.size() >= 12);
    if (asked != nullptr) MESSAGE(titles.size(), " screens were reached");
}

}  // namespace
}  // namespace battleship
