#include "game/view/menus/rules_card.hpp"

#include <algorithm>
#include <string_view>

#include <fmt/format.h>

#include "engine/io/stored/custom_rules_file.hpp"
#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/wording/rules_words.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

/// By its most unusual rule, so that a rule set from a player's own config has a true picture too.
std::string_view photographOf(const Rules& rules) {
    if (isCustom(rules)) return "rules/custom";
    if (rules.hasWeapons()) return "rules/task-force";
    if (rules.turn == TurnRule::Salvo) return "rules/salvo";
    if (rules.sinksAfter == SinksAfter::OneHit) return "rules/sudden-death";
    if (!rules.shipsMayTouch) return "rules/sea-battle";
    return rules.turn == TurnRule::AgainAfterHit ? "rules/pacific" : "rules/classic";
}

/// Cropped to fill `area`.
void printPhotograph(Canvas& canvas, const Rect& area, std::string_view name, Colour light) {
    constexpr float aspect = 16.0F / 9;
    const float shape = area.width / area.height;
    const Rect crop = Rect::around(
        {0.5F, 0.5F}, {std::min(1.0F, shape / aspect), std::min(1.0F, aspect / shape)});
    const auto corner = [&](float x, float y) {
        return Vertex{area.at(x, y), light, crop.at(x, y)};
    };
    fillQuad(canvas, {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)}, {name});
    strokeRounded(canvas, area, 0, theme::ink.faded(0.7F));
}

}  // namespace

void printRulesCard(Canvas& canvas, const Rect& sheet, const Rules& rules, float chosen) {
    const bool broad = sheet.width > 280;
    Rect inside = sheet.inset(8, 7);
    const std::string description = descriptionOf(rules);
    const TextStyle text = theme::note.sized(broad ? 14 : 13).in(theme::ink);
    // The photograph gives way to a long description.
    const bool wordy = wrap(canvas, description, inside.width, text).size() > 3;
    Rect words = inside.cutBottom((broad ? 86.0F : 102) + (wordy ? 12.0F : 0), 2);
    printPhotograph(canvas, canvas.viewport().snapped(inside), photographOf(rules),
                    theme::white.dimmed(mix(0.86F, 1, chosen)));
    const std::string name = upperCase(trConfig(rules.name));
    const TextStyle heading = theme::heading.sized(broad ? 21 : 18).in(theme::ink);
    drawInside(canvas, name, words.cutTop(fits(canvas, name, words.width, heading) ? 27 : 32),
               heading);
    drawInside(canvas,
               joined({fmt::format("{} × {}", rules.grid.width, rules.grid.height),
                       trPlural("{count} ship", "{count} ships", rules.fleets.blue.size())}),
               words.cutBottom(14, 2), theme::label.sized(13).in(theme::inks.blue));
    drawParagraph(canvas, description, words, text);
}

}  // namespace battleship
