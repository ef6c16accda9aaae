#include "game/view/career/honour_slip.hpp"

#include <algorithm>
#include <array>

#include "game/language/translation.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

/// They overlap where there are several.
void printHonourPictures(Canvas& canvas, Rect& slip, const Honour& honour) {
    using Kind = Honour::Kind;
    if (honour.sprites.empty())
        return drawIcon(canvas, honour.kind == Kind::Streak ? "flame" : "crosshair",
                        slip.cutLeft(44, 6).centre(), 38, theme::inks.red);
    Vec2 size = Vec2{2, 1} * std::min(36.0F, slip.width / 8);
    if (honour.kind == Kind::Medals) size = {slip.height / 1.5F, slip.height};
    if (honour.kind == Kind::Conquest) size = {60, 60};
    const float overlaps = toFloat(honour.sprites.size() - 1);
    const float step = std::min(size.x * 0.55F, 48 / std::max(overlaps, 1.0F));
    Vec2 at = slip.cutLeft(size.x + step * overlaps, 8).leftPart(size.x).centre();
    for (const std::string& sprite : honour.sprites) {
        drawSprite(canvas, {{sprite}}, {at, size});
        at.x += step;
    }
}

}  // namespace

void drawHonour(Canvas& canvas, const Rect& slip, const Honour& honour) {
    using Kind = Honour::Kind;
    const bool plain = honour.kind == Kind::Merit || honour.kind == Kind::Demotion;
    drawPaper(canvas, slip, plain ? theme::paper : theme::brightBrass);
    Rect words = slip.inset(8, 3);
    printHonourPictures(canvas, words, honour);
    drawInside(canvas, honour.headline, words.cutTop(0.48F * words.height),
               theme::label.sized(18).in(honour.kind == Kind::Demotion ? theme::inks.red
                                                                       : theme::inks.blue));
    drawParagraph(canvas, honour.note, words, theme::note.in(theme::ink));
}

Sound soundOf(const Honour& honour) {
    switch (honour.kind) {
        case Honour::Kind::Promotion: return Sound::Promotion;
        case Honour::Kind::Demotion: return Sound::Demotion;
        case Honour::Kind::Medals: return Sound::Medal;
        case Honour::Kind::PersonalBest:
        case Honour::Kind::Streak: return Sound::Best;
        default: return Sound::Paper;
    }
}

void drawSkillAndLuck(Canvas& canvas, const Rect& slip, const std::string& skill,
                      const std::string& luck) {
    drawGlass(canvas, slip);
    const std::array names{tr("Skill, of 100"), tr("Luck, in hits")};
    const std::array figures{skill, luck};
    for (int column = 0; column < 2; ++column) {
        Rect half = slip.inset(4, 5).column(column, 2, 4);
        drawInside(canvas, names[column], half.cutBottom(0.5F * half.height),
                   theme::note.sized(13).centred());
        drawInside(canvas, figures[column].empty() ? "…" : figures[column], half,
                   theme::label.sized(28).in(theme::brightBrass).centred());
    }
}

}  // namespace battleship
