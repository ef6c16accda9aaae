#pragma once

#include <string>

#include "game/scenes/shell/scene.hpp"

namespace battleship {

/// Hides the scene beneath it altogether while two people change places.
class HandoverScene final : public Scene {
public:
    explicit HandoverScene(Context& context);

    std::string title() const override { return headline_; }
    Mood mood() const override { return {.light = theme::white.dimmed(0.45F)}; }
    void draw(Canvas& canvas) const override;

private:
    void back() override;

    Side side_;
    std::string headline_;
    std::string advice_;
};

}  // namespace battleship
