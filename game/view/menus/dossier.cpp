#include "game/view/menus/dossier.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/layout/screen_layout.hpp"
#include "game/present/wording/commanders.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

const Commander* commanderAt(const Level& level) {
    return level.commander ? &*level.commander : nullptr;
}

void printBadge(Canvas& canvas, const Rect& area, const Level& level) {
    const std::string sprite = emblemSprite(level);
    const float size = std::min(area.width, area.height);
    drawSprite(canvas, {{sprite}}, {area.centre(), {size, size}});
}

void printHeading(Canvas& canvas, const Rect& area, const std::string& name, Colour ink,
                  Align align) {
    drawInside(canvas, upperCase(name), area.inset(theme::gap, 0),
               theme::heading.sized(area.height * 0.66F).in(ink).aligned(align));
    drawRule(canvas, area.at(0, 1), area.at(1, 1), ink, 2);
}

void printGrade(Canvas& canvas, const Rect& area, const Level& level) {
    constexpr int topGrade = 5;
    if (level.isOutsideBot())
        return drawInside(canvas, upperCase(tr("Unrated")), area,
                          theme::caption.in(theme::faintInk).centred());
    const int grade = static_cast<int>(strengthOf(level));
    const Rect row = Rect::around(area.centre(), {19 * toFloat(topGrade), area.height});
    for (int star = 0; star < topGrade; ++star)
        drawIcon(canvas, "star", row.column(star, topGrade).centre(), 15,
                 star < grade ? theme::inks.red : theme::ink.faded(0.18F));
}

/// The one of its two names that the heading has not given.
void printOtherName(Canvas& canvas, const Rect& area, const Level& level, const std::string& name) {
    if (!level.commander) return;
    const bool hasNone = level.isOutsideBot() && level.commander->callSign == level.name;
    drawInside(canvas, upperCase(hasNone ? tr("Outside bot") : name), area,
               theme::typed.sized(area.height * 0.8F).in(theme::inks.red).centred());
}

void printCallSign(Canvas& canvas, const Rect& area, const Level& level) {
    printOtherName(canvas, area, level, callSignOf(level));
}

/// A recognition silhouette on its waterline.
void printFlagship(Canvas& canvas, const Rect& area, const Level& level, bool headingRight) {
    const std::string sprite = flagshipSprite(commanderAt(level));
    const float length = std::min(area.width, 4 * area.height);
    drawSprite(canvas, {{sprite}, 1, 1, {0.5F, 1}},
               {area.at(0.5F, 1), {headingRight ? -length : length, length / 4}, theme::ink});
}

void printFlagshipName(Canvas& canvas, const Rect& area, const Level& level) {
    if (!level.commander || level.commander->flagshipName.empty()) return;
    const TextStyle style = theme::note.sized(13).in(theme::faintInk).centred();
    const std::string ship = trConfig(level.commander->flagshipName);
    const std::string caption = tr("Flagship: {name}", ship);
    drawInside(canvas, fits(canvas, caption, area.width, style) ? caption : ship, area, style);
}

/// The badge and the call sign, and as much of the flagship as there is room for.
void printIdentity(Canvas& canvas, Rect area, const Level& level) {
    const bool roomy = area.height > 150;
    if (!roomy && area.width < 170) {
        printCallSign(canvas, area.cutBottom(22), level);
        return printBadge(canvas, area, level);
    }
    printBadge(canvas, roomy ? area.cutTop(area.height * 0.5F) : area.cutLeft(88, 6), level);
    area = layout::centred(area, {area.width, roomy ? 130.0F : 66});
    printCallSign(canvas, area.cutTop(24), level);
    if (roomy) printFlagshipName(canvas, area.cutBottom(20), level);
    printFlagship(canvas, area, level, false);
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
    printHeading(canvas, inside.cutTop(32, 4), trConfig(level.name), theme::ink, Align::Centre);
    printGrade(canvas, inside.cutTop(15, 2), level);
    drawInside(canvas,
               wins + losses == 0 ? (beaten ? tr("Beaten in a mission") : tr("Not yet met"))
                                  : tr("Won {wins}, lost {losses}", wins, losses),
               inside.cutBottom(20), theme::figures.sized(13).in(theme::inks.blue));
    const Rect report = inside.cutBottom(large ? 96 : 72, 4);
    printIdentity(canvas, inside.inset(0, 4), level);
    drawParagraph(canvas, reportOn(level), report, theme::printed.sized(large ? 16 : 14));
}

void Dossier::printFacing(Canvas& canvas, const Rect& sheet, Side side, bool namesColour) const {
    const bool atLeft = side == Side::Blue;
    Rect inside = sheet.inset(16, 8);
    Rect top = inside.cutTop(36, 6);
    fillRect(canvas, top, theme::inks[side]);
    printHeading(canvas, top, callSignOf(level), theme::foam, atLeft ? Align::Left : Align::Right);
    if (namesColour)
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
    printOtherName(canvas, inside.cutTop(30), level, trConfig(level.name));
    printFlagshipName(canvas, inside.cutBottom(18), level);
    printFlagship(canvas, inside, level, atLeft);
}

void Dossier::printEntry(Canvas& canvas, const Rect& sheet) const {
    Rect inside = sheet.inset(8, 6);
    printGrade(canvas, inside.cutBottom(15, 2), level);
    drawInside(canvas, trConfig(level.name), inside.cutBottom(18),
               theme::label.sized(15).in(theme::ink).centred());
    printCallSign(canvas, inside.cutBottom(20), level);
    printBadge(canvas, inside, level);
}

void Dossier::printTab(Canvas& canvas, const Rect& sheet) const {
    Rect inside = sheet.inset(4, 3);
    const bool isNarrow = inside.width < 80 && level.commander;
    const std::string name = trConfig(isNarrow ? level.commander->callSign : level.name);
    const TextStyle style = theme::label.sized(14).in(theme::ink).centred();
    drawInside(canvas, name, inside.cutBottom(fits(canvas, name, inside.width, style) ? 18 : 32),
               style);
    printBadge(canvas, inside, level);
}

}  // namespace battleship
