#include "game/view/battle/log_panel.hpp"

#include <string>

#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/rules_words.hpp"
#include "game/present/wording/shot_words.hpp"
#include "game/present/wording/weapon_words.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {

void drawLog(Canvas& canvas, const Rect& area, const ShownBattle& shown,
             const PerSide<Nameplate>& nameplates, Notation notation) {
    constexpr float linePitch = 17;
    const std::vector<LogEntry>& log = shown.log;
    drawPaper(canvas, area);
    Rect lines = area.inset(10, 2);
    lines.cutBottom(2);
    Rect heading = lines.cutTop(16);
    const TextStyle printed = theme::caption.sized(11).in(theme::faintInk);
    drawInside(canvas, upperCase(tr("Battle log")), heading.cutLeft(heading.width * 0.36F),
               printed);
    drawInside(canvas, upperCase(rulesLabel(shown.rules())), heading,
               printed.in(theme::ink).aligned(Align::Right));

    const int rows = static_cast<int>(lines.height / linePitch);
    for (int back = 0; back < rows; ++back) {
        Rect row = lines.row(back, rows);
        drawRule(canvas, row.at(0, 0), row.at(1, 0),
                 theme::inks.blue.faded(back == 0 ? 0.5F : 0.16F));
        if (log.empty() && back == 0)
            drawInside(canvas, tr("No shots fired yet."), row, theme::note.in(theme::faintInk));
        if (back >= std::ssize(log)) continue;
        const LogEntry& entry = log[log.size() - 1 - back];
        fillRect(canvas, row.cutLeft(4, 6).inset(0, 3), theme::inks[entry.shooter]);
        const bool found = entry.answer.hits() > 0 || entry.answer.echo == Echo::Contact;
        if (found)
            fillAcross(canvas, row.inset(-3, 1), theme::fire.faded(0.3F), theme::fire.faded(0));
        const TextStyle style = (back == 0 ? theme::figures : theme::note)
                                    .in(found ? theme::inks[entry.shooter] : theme::faintInk);
        const std::string line = logLine(entry, nameplates[entry.shooter], shown.rules(), notation);
        drawInside(canvas,
                   fits(canvas, line, row.width, style) ? line : outcomeOf(entry.answer, notation),
                   row, style);
    }
}

}  // namespace battleship
