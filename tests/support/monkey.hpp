#pragma once

#include <array>
#include <string>
#include <utility>

#include "engine/rules/random.hpp"
#include "tests/support/player.hpp"

namespace battleship {

/// Clicks, drags, types and resizes at random. It mostly goes for words and icons, since blind
/// clicks seldom get past the menu.
class Monkey {
public:
    Monkey(Player& player, Random& random) : player_(player), random_(random) {}

    void act() {
        // Its exports must stay in the scratch folder.
        if (player_.at("Export fleet")) player_.press(Key::Escape);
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
    Random& random_;
};

}  // namespace battleship
