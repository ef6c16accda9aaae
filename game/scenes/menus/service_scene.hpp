#pragma once

#include "game/present/layout/pages.hpp"
#include "game/scenes/shell/scene.hpp"

namespace battleship {

class ServiceScene final : public Scene {
public:
    explicit ServiceScene(Context& context);

    std::string title() const override { return tr("Service record"); }
    Mood mood() const override { return Mood::forReading(); }
    void draw(Canvas& canvas) const override;

private:
    ServiceRecord service_;
    Pages pages_;
};

}  // namespace battleship
