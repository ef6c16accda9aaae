#include "game/view/friends/signal_form.hpp"

#include "game/view/paint/materials.hpp"
#include "game/view/paint/paperwork.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

void drawSignalForm(Canvas& canvas, const Rect& sheet, std::string_view title) {
    drawPaper(canvas, sheet, theme::manila);
    printTitleBand(canvas, sheet.inset(16, 8).topPart(36), title, theme::steel);
}

Rect insideSignalForm(const Rect& sheet) {
    return sheet.inset(20, 18).bottomPart(sheet.height - 74);
}

void printFormNote(Canvas& canvas, const Rect& area, std::string_view note, bool isFault) {
    drawCentredParagraph(canvas, note, area,
                         isFault ? theme::label.in(theme::inks.red) : theme::printed.sized(16));
}

}  // namespace battleship
