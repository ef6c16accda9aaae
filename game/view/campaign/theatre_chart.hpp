#pragma once

#include <functional>

#include "engine/campaign/progress.hpp"
#include "game/view/widgets/widget.hpp"

namespace battleship {

inline constexpr float theatreChartAspect = 1680.0F / 1160;

Vec2 placeOn(const Rect& chart, ChartPoint point);
/// The chart, its chapters' names, and a route to each mission from the nearest earlier one.
void drawTheatreChart(Canvas& canvas, const Rect& chart, const Campaign& campaign,
                      const CampaignProgress& progress);

/// A mission's marker on that chart, with its name and its stars.
class MissionPin final : public Widget {
public:
    struct Face {
        int number;
        std::string name;
        bool open;
        Stars stars;
    };

    MissionPin(Vec2 at, Face face, Condition isChosen, std::function<void()> choose);

    void update(float seconds) override;
    void draw(Canvas& canvas) const override;
    void activate() override { choose_(); }
    Sound sound() const override { return Sound::Paper; }

private:
    Face face_;
    Condition isChosen_;
    std::function<void()> choose_;
    Fade chosen_{theme::slowFade};
};

}  // namespace battleship
