#include "game/view/campaign/stars.hpp"

#include <algorithm>

#include "game/present/timing/easing.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

void drawStar(Canvas& canvas, Vec2 centre, float size, bool held, Colour hollow) {
    if (!held) return drawIcon(canvas, "star-outline", centre, size * 0.95F, hollow);
    drawSprite(canvas, {{"medals/star"}}, {centre, {size, size}});
}

void drawStars(Canvas& canvas, const Rect& row, const Stars& stars, Colour hollow) {
    for (int star = 0; star < starsInAMission; ++star)
        drawStar(canvas, row.column(star, starsInAMission).centre(), row.height, stars[star],
                 hollow);
}

void drawStarsLanding(Canvas& canvas, const Rect& area, const Stars& stars, float age) {
    const float size = std::min(area.height, area.width / starsInAMission) * 0.9F;
    for (int star = 0; star < starsInAMission; ++star) {
        const Vec2 centre = area.column(star, starsInAMission).centre();
        const float landed =
            stars[star] ? progress(age, starLandsAt(star) - 0.25F, starLandsAt(star)) : 0;
        {
            const Canvas::Layer hollow(canvas, progress(age, 0, 0.3F) * (1 - landed));
            drawIcon(canvas, "star", centre, size, theme::abyss.faded(0.6F));
            drawStar(canvas, centre, size, false, theme::mist);
        }
        const Canvas::Layer falling(canvas, landed);
        drawSprite(canvas, sheets::glow,
                   {.at = centre,
                    .size = Vec2{2, 2} * size,
                    .colour = theme::brass.faded(0.45F),
                    .blend = Blend::Add});
        drawStar(canvas, centre, size * mix(1.8F, 1, easeOut(landed)), true, {});
    }
}

}  // namespace battleship
