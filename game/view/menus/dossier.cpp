#include "game/view/menus/dossier.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/wording/commanders.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

constexpr TextStyle formLabel = theme::caption.sized(11).in(theme::faintInk);

const Commander* commanderAt(const Level& level) {
    return level.commander ? &*level.commander : nullptr;
}

void printBadge(Canvas& canvas, const Rect& area, const Level& level) {
    const std::string sprite = emblemSprite(commanderAt(level));
    const float size = std::min(area.width, area.height);
    drawSprite(canvas, {{sprite}}, {area.centre(), {size, size}});
}

void printLevelName(Canvas& canvas, const Rect& area, const Level& level, Colour ink, Align align) {
    drawInside(canvas, upperCase(trConfig(level.name)), area.inset(theme::gap, 0),
               theme::heading.sized(area.height * 0.66F).in(ink).aligned(align));
    drawRule(canvas, area.at(0, 1), area.at(1, 1), ink, 2);
}

void printGrade(Canvas& canvas, const Rect& area, int grade) {
    if (grade == 0) return;
    const Rect row = Rect::around(area.centre(), {19 * toFloat(Dossier::topGrade), area.height});
    for (int star = 0; star < Dossier::topGrade; ++star)
        drawIcon(canvas, "star", row.column(star, Dossier::topGrade).centre(), 15,
                 star < grade ? theme::inks.red : theme::ink.faded(0.18F));
}

void printCallSign(Canvas& canvas, Rect area, const Level& level, const std::string& note) {
    if (level.commander) {
        drawInside(canvas, upperCase(tr("Call sign")), area.cutTop(16), formLabel);
        drawInside(canvas, upperCase(trConfig(level.commander->callSign)), area.cutTop(26, 2),
                   theme::typed.sized(20).in(theme::inks.red));
    }
    drawParagraph(canvas, note, area, theme::note.sized(12).in(theme::faintInk));
}

/// A recognition silhouette on its waterline, with her name below.
void printFlagship(Canvas& canvas, Rect area, const Level& level, bool headingRight) {
    const Rect name = area.cutBottom(18);
    const std::string sprite = flagshipSprite(commanderAt(level));
    const float length = std::min(area.width, 4 * area.height);
    drawSprite(canvas, {{sprite}, 1, 1, {0.5F, 1}},
               {area.at(0.5F, 1), {headingRight ? -length : length, length / 4}, theme::ink});
    if (!level.commander || level.commander->flagshipName.empty()) return;
    const TextStyle style = theme::note.sized(12).in(theme::faintInk).centred();
    const std::string ship = trConfig(level.commander->flagshipName);
    const std::string caption = tr("Flagship: {name}", ship);
    drawInside(canvas, fits(canvas, caption, name.width, style) ? caption : ship, name, style);
}

/// A level with no dossier has its description instead.
std::string reportOn(const Level& level) {
    if (!level.commander || level.commander->dossier.empty()) return trConfig(level.description);
    std::vector<std::string> lines;
    for (const std::string& line : level.commander->dossier) lines.push_back(trConfig(line));
    return joined(lines, " ");
}

}  // namespace

void Dossier::printCard(Canvas& canvas, const Rect& sheet) const {
    const bool large = sheet.width > 280;
    Rect inside = sheet.inset(11, 6);
    printLevelName(canvas, inside.cutTop(32, 4), level, theme::ink, Align::Centre);
    printGrade(canvas, inside.cutTop(15, 2), grade);
    const Rect report = inside.cutBottom(std::clamp(inside.height * 0.3F, 79.0F, 96.0F), 8);
    Rect identity = inside.cutTop(inside.height * 0.58F);
    printBadge(canvas, identity.cutLeft(std::min(identity.height, identity.width * 0.5F), 6),
               level);
    printCallSign(
        canvas, Rect::around(identity.centre() + Vec2{0, 6}, {identity.width, 80}), level,
        wins + losses == 0 ? tr("Not yet met") : tr("Won {wins}, lost {losses}", wins, losses));
    printFlagship(canvas, inside, level, false);
    drawRule(canvas, report.at(0, 0) - Vec2{0, 4}, report.at(1, 0) - Vec2{0, 4},
             theme::ink.faded(0.3F));
    drawParagraph(canvas, reportOn(level), report, theme::printed.sized(large ? 16 : 14));
}

void Dossier::printFacing(Canvas& canvas, const Rect& sheet, Side side) const {
    const bool atLeft = side == Side::Blue;
    Rect inside = sheet.inset(16, 8);
    Rect top = inside.cutTop(36, 6);
    fillRect(canvas, top, theme::inks[side]);
    printLevelName(canvas, top, level, theme::foam, atLeft ? Align::Left : Align::Right);
    drawInside(
        canvas, upperCase(colourName(side)), top.inset(theme::gap, 0),
        theme::caption.sized(18).in(theme::foam).aligned(atLeft ? Align::Right : Align::Left));
    drawCentredParagraph(
        canvas, reportOn(level),
        inside.cutBottom(std::max(44.0F, inside.height / 4)).inset(inside.width / 8, 0),
        theme::printed.centred());
    const float badge = std::min(inside.height, inside.width * 0.3F);
    printBadge(canvas, atLeft ? inside.cutLeft(badge, 12) : inside.cutRight(badge, 12), level);
    inside = Rect::around(inside.centre(), {inside.width, std::min(inside.height, 170.0F)});
    if (level.commander)
        drawInside(canvas, upperCase(trConfig(level.commander->callSign)), inside.cutTop(28),
                   theme::typed.sized(24).centred());
    printFlagship(canvas, inside, level, atLeft);
}

void Dossier::printTab(Canvas& canvas, const Rect& sheet) const {
    Rect inside = sheet.inset(4, 3);
    const std::string name = trConfig(level.name);
    const TextStyle style = theme::label.sized(14).in(theme::ink).centred();
    drawInside(canvas, name, inside.cutBottom(fits(canvas, name, inside.width, style) ? 18 : 32),
               style);
    printBadge(canvas, inside, level);
}

}  // namespace battleship
