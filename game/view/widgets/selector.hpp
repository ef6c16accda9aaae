#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "game/view/widgets/widget.hpp"

namespace battleship {

/// A row of alternatives, of which one is lit.
class Selector final : public Widget {
public:
    template <typename T>
    Selector(const Rect& area, T& value, const std::vector<std::pair<std::string, T>>& alternatives)
        : Widget(area) {
        for (const auto& alternative : alternatives) {
            const T choice = alternative.second;
            segments_.push_back({alternative.first, [&value, choice] { return value == choice; },
                                 [&value, choice] { value = choice; }});
        }
        lamp_ = toFloat(chosen());
    }

    void draw(Canvas& canvas) const override;
    void dragTo(Vec2 point) override;
    void activate() override;
    bool nudge(int direction) override;
    void update(float seconds) override {
        lamp_ = mix(lamp_, toFloat(chosen()), closingShare(seconds, 0.15F));
    }

private:
    struct Segment {
        std::string label;
        Condition isChosen;
        std::function<void()> choose;
    };

    int count() const { return static_cast<int>(segments_.size()); }
    /// -1 if the value is none of the alternatives.
    int chosen() const;

    std::vector<Segment> segments_;
    std::optional<int> pointedAt_;
    float lamp_ = 0;
};

}  // namespace battleship
