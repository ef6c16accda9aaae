#include "game/view/menus/card_art.hpp"

#include <algorithm>
#include <array>
#include <string>

#include <fmt/format.h>

#include "engine/rules/islands.hpp"
#include "engine/rules/random_fleet.hpp"
#include "game/language/translation.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

constexpr float roomForAPicture = 60;

std::string turnFact(const Rules& rules) {
    if (rules.hasWeapons()) return tr("Weapons");
    if (rules.sinksAfter == SinksAfter::OneHit) return tr("One hit");
    if (rules.turn == TurnRule::Salvo) return tr("Salvos");
    return rules.turn == TurnRule::AgainAfterHit ? tr("Streaks") : tr("Take turns");
}

}  // namespace

void drawInsignia(Canvas& canvas, const Rect& area, int rank, Colour colour) {
    constexpr int mostStripes = 5;
    const float height = std::min(52.0F, area.height - theme::tight);
    const Rect board{area.x, area.centre().y - height / 2, height * 2.8F, height};
    fillRounded(canvas, board, height * 0.14F, mix(theme::abyss, theme::slate, 0.45F),
                theme::abyss);
    strokeRounded(canvas, board, height * 0.14F, colour.faded(0.55F));
    for (int stripe = 0; stripe < std::min(rank, mostStripes); ++stripe) {
        fillDown(canvas,
                 {board.x + height * (0.24F + 0.29F * toFloat(stripe)), board.y + 1, height * 0.19F,
                  height - 2},
                 theme::brightBrass, theme::brass.dimmed(0.72F));
    }
    drawIcon(canvas, rank >= mostStripes ? "anchor" : "star", board.at(0.77F, 0.5F), height * 0.52F,
             theme::brightBrass);
}

RulesPicture::RulesPicture(const SharedRules& rules) : rules_(withIslandsDrawn(rules, 1)) {
    Random random(rules_->name.size() + rules_->description.size());
    sample_ = randomFleet(*rules_, Side::Blue, random);
}

void RulesPicture::operator()(Canvas& canvas, const Rect& area, Colour colour) const {
    const Grid grid = rules_->grid;
    const std::array<std::string, 3> facts{
        fmt::format("{} × {}", grid.width, grid.height),
        trPlural("{count} ship", "{count} ships", sample_.size()), turnFact(*rules_)};
    if (area.height < roomForAPicture) {
        drawInside(canvas, facts[0] + "  ·  " + facts[1], area, theme::note.sized(13));
        return;
    }
    constexpr float side = 54;
    const float cell = side / toFloat(std::max(grid.width, grid.height));
    const Rect chart = Rect::around({area.x + side / 2, area.centre().y},
                                    Vec2{toFloat(grid.width), toFloat(grid.height)} * cell);
    fillRounded(canvas, chart.inset(-2), 3, mix(theme::deepSea, theme::sides.blue, 0.16F),
                theme::deepSea);
    for (int x = 1; x < grid.width; ++x)
        drawRule(canvas, chart.column(x, grid.width).at(0, 0), chart.column(x, grid.width).at(0, 1),
                 theme::foam.faded(0.08F));
    for (int y = 1; y < grid.height; ++y)
        drawRule(canvas, chart.row(y, grid.height).at(0, 0), chart.row(y, grid.height).at(1, 0),
                 theme::foam.faded(0.08F));
    for (const Cell land : rules_->landOf(Side::Blue).cells())
        fillRounded(canvas, chart.column(land.x, grid.width).row(land.y, grid.height).inset(-0.5F),
                    2, Colour::hex(0x6FAE5C));
    for (const Ship& ship : sample_) {
        const Cell size = ship.berth.last() - ship.berth.origin + Cell{1, 1};
        const Rect hull{chart.x + toFloat(ship.berth.origin.x) * cell,
                        chart.y + toFloat(ship.berth.origin.y) * cell, toFloat(size.x) * cell,
                        toFloat(size.y) * cell};
        fillRounded(canvas, hull.inset(1), cell, colour);
    }
    const Rect words{area.x + side + 8, area.centre().y - 30, area.width - side, 60};
    for (int row = 0; row < 3; ++row)
        drawInside(canvas, facts[row], words.row(row, 3), theme::note.sized(13));
}

}  // namespace battleship
