#include "game/view/friends/signal_form.hpp"

#include "engine/text/unicode.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/text_fitting.hpp"

namespace battleship {

void drawSignalForm(Canvas& canvas, const Rect& sheet, std::string_view title) {
    drawPaper(canvas, sheet, theme::manila);
    const Rect band = sheet.inset(16, 8).topPart(36);
    fillRect(canvas, band, theme::steel);
    drawInside(canvas, upperCase(title), band.inset(theme::gap, 0), theme::heading.centred());
}

Rect insideSignalForm(const Rect& sheet) {
    return sheet.inset(20, 18).bottomPart(sheet.height - 74);
}

void printFormNote(Canvas& canvas, const Rect& area, std::string_view note, bool isFault) {
    drawCentredParagraph(canvas, note, area,
                         isFault ? theme::label.in(theme::inks.red) : theme::printed.sized(16));
}

}  // namespace battleship
