#include "game/view/friends/lobby_view.hpp"

#include <algorithm>

#include "game/language/translation.hpp"
#include "game/present/layout/screen_layout.hpp"
#include "game/present/wording/rules_words.hpp"
#include "game/view/friends/radio_waves.hpp"
#include "game/view/friends/signal_form.hpp"
#include "game/view/menus/commission.hpp"
#include "game/view/menus/rules_card.hpp"
#include "game/view/paint/fittings.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"

namespace battleship {
namespace {

struct LobbyLayout {
    Rect table;
    Rect terms = layout::centred(table, {table.width, 760});
    Rect seats = terms.cutTop(0.38F * terms.height, 18);
    Rect signal = terms.cutRight(0.41F * terms.width, theme::pad);
    Rect card = terms.cutLeft(0.33F * terms.width, theme::gap);
};

void drawSeat(Canvas& canvas, const Rect& sheet, Side side, const Lobby& lobby) {
    const std::string& name = lobby.names[side];
    drawPaper(canvas, sheet, theme::manila.dimmed(name.empty() ? 0.86F : 1));
    const std::string role = side == Side::Blue ? tr("Host") : tr("Guest");
    printCommission(canvas, sheet, side, side == lobby.own ? tr("{role} (you)", role) : role);
    const Rect line = nameLineOn(sheet);
    drawRule(canvas, line.at(0, 1), line.at(1, 1), theme::ink.faded(0.5F));
    drawInside(canvas, name, line, theme::typed.sized(26));
    drawPaperClip(canvas, sheet.at(0.08F, 0) - Vec2{0, 6});
}

void drawTerms(Canvas& canvas, const LobbyLayout& places, const Rules* rules) {
    if (rules == nullptr) {
        const Rect both = places.card.leftPart(places.terms.right() - places.card.x);
        drawPaper(canvas, both, theme::paper.dimmed(0.86F));
        return drawInside(canvas, tr("The host's rules will be shown here."),
                          both.inset(theme::wide), theme::printed.in(theme::faintInk).centred());
    }
    drawPaper(canvas, places.card);
    printRulesCard(canvas, places.card, *rules, 1);
    drawPaper(canvas, places.terms);
    const std::vector<std::string> lines = rulesInFull(*rules);
    Rect rest = places.terms.inset(theme::pad, 12);
    const auto heightOf = [&](const std::string& line) {
        return wrappedHeight(canvas, line, rest.width, theme::printed) + 12;
    };
    float wanted = 0;
    for (const std::string& line : lines) wanted += heightOf(line);
    const float squeeze = std::min(1.0F, rest.height / wanted);
    for (const std::string& line : lines) {
        const Rect row = rest.cutTop(squeeze * heightOf(line));
        drawCentredParagraph(canvas, line, row, theme::printed);
        if (&line != &lines.back())
            drawRule(canvas, row.at(0, 1), row.at(1, 1), theme::ink.faded(0.18F));
    }
}

void drawSignal(Canvas& canvas, const Rect& sheet, const Lobby& lobby, float time) {
    using Signal = Lobby::Signal;
    drawSignalForm(canvas, sheet, lobby.headline);
    Rect inside = insideSignalForm(sheet);
    const bool isTrouble = lobby.signal == Signal::Troubled || lobby.signal == Signal::Failed;
    if (!lobby.invitation.empty() && !isTrouble) {
        const Rect slip = inside.cutTop(0.56F * inside.height, theme::gap);
        drawPaper(canvas, slip);
        drawCentredParagraph(canvas, lobby.invitation, slip.inset(12, 6), theme::typed.sized(15));
        const Rect waves = inside.cutLeft(84, theme::gap);
        drawRadioWaves(canvas, waves.centre(), 42, theme::inks.blue, time);
        return printFormNote(canvas, inside, lobby.news, false);
    }
    if (lobby.signal == Signal::Answered) inside.cutBottom(theme::buttonHeight);
    const Rect picture = inside.cutTop(0.44F * inside.height);
    if (lobby.signal == Signal::Calling) {
        drawRadioWaves(canvas, picture.centre(), picture.height / 2, theme::inks.blue, time);
    } else {
        drawIcon(canvas, isTrouble ? "warning" : "people", picture.centre(), 60,
                 isTrouble ? theme::inks.red : theme::inks.blue);
    }
    drawCentredParagraph(
        canvas, lobby.news, inside,
        (isTrouble ? theme::label.in(theme::inks.red) : theme::printed.sized(16)).centred());
}

}  // namespace

void Lobby::draw(Canvas& canvas, const Rect& table, float time) const {
    const LobbyLayout places{table};
    const PerSide<Rect> sheets{places.seats.column(0, 2, 72), places.seats.column(1, 2, 72)};
    for (const Side side : bothSides) drawSeat(canvas, sheets[side], side, *this);
    drawVersus(canvas, sheets);
    drawTerms(canvas, places, rules.get());
    drawSignal(canvas, places.signal, *this, time);
}

Rect Lobby::keysIn(const Rect& table) {
    return insideSignalForm(LobbyLayout{table}.signal).bottomPart(theme::buttonHeight);
}

}  // namespace battleship
