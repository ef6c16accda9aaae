#pragma once

#include <string>

#include "game/scenes/scene.hpp"

namespace battleship {

/// Hides the scene beneath it altogether while two people change places.
class CoverScene final : public Scene {
public:
    struct Words {
        Side side;
        std::string headline;
        std::string advice;
        std::string button;
    };

    CoverScene(Context& context, Words words);

    std::string title() const override { return words_.headline; }
    Mood mood() const override { return {.light = theme::white.dimmed(0.45F)}; }
    void draw(Canvas& canvas) const override;

private:
    void back() override;

    Words words_;
};

}  // namespace battleship
