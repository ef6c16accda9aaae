#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "game/view/widgets/widget.hpp"

namespace battleship {

class Button final : public Widget {
public:
    /// `Primary` is brass, for the one thing to do next.
    enum class Look { Plain, Primary };

    struct Face {
        std::string label;
        std::string_view icon{};
        Look look = Look::Plain;
        Align align = Align::Centre;
        /// Small print at the right of a left-aligned label, or below it if need be.
        std::string detail{};
    };

    Button(const Rect& area, Face face, std::function<void()> action);

    /// `refresh` brings the face up to date in every frame.
    Button& changing(std::function<void(Face&)> refresh);

    void update(float seconds) override;
    void draw(Canvas& canvas) const override;
    void activate() override { action_(); }

private:
    Face face_;
    std::function<void(Face&)> refresh_;
    std::function<void()> action_;
};

}  // namespace battleship
