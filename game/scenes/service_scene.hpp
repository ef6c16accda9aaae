#pragma once

#include "game/present/pages.hpp"
#include "game/scenes/scene.hpp"

namespace battleship {

class ServiceScene final : public Scene {
public:
    explicit ServiceScene(Context& context);

    std::string title() const override { return "Service record"; }
    Mood mood() const override { return {.light = theme::white.dimmed(0.8F)}; }
    void draw(Canvas& canvas) const override;

private:
    ServiceRecord service_;
    Pages pages_;
};

}  // namespace battleship
