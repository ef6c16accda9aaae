#pragma once

#include <string>
#include <utility>
#include <vector>

#include "game/scenes/shell/scene.hpp"

namespace battleship {

class SettingsScene final : public Scene {
public:
    explicit SettingsScene(Context& context);

    std::string title() const override { return tr("Settings"); }
    bool isOverlay() const override { return true; }
    void update(float seconds) override;
    void draw(Canvas& canvas) const override;

private:
    /// Adds a labelled row, and returns the place for its widget.
    Rect addRow(std::string label);
    template <typename T>
    void addSelector(std::string_view id, std::string label, T& value,
                     const std::vector<std::pair<std::string, T>>& alternatives);

    void addEraseButton();

    std::vector<std::string> labels_;
    int gamesStudied_;
    float speedSeen_ = context_.settings.speed;
};

}  // namespace battleship
