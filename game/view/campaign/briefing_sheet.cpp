#include "game/view/campaign/briefing_sheet.hpp"

#include <algorithm>

#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/layout/campaign_layout.hpp"
#include "game/present/settings/chosen_setup.hpp"
#include "game/present/wording/commanders.hpp"
#include "game/present/wording/hunt_words.hpp"
#include "game/present/wording/rules_words.hpp"
#include "game/view/campaign/orders_panel.hpp"
#include "game/view/paint/fittings.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

std::string headingOf(const Config& config, const Mission& mission) {
    const Weather* weather = config.findWeather(mission.weather);
    return joined({tr("Mission {number}", &mission - config.campaign.missions.data() + 1),
                   weather != nullptr ? trConfig(weather->name) : ""});
}

/// A tell that favours no part of the sea can be shown only by an example fleet.
bool needsExample(const std::optional<Tell>& tell) {
    return tell && (tell->leaning == Leaning::Column || tell->leaning == Leaning::Escorts);
}

CellSet watersSuspectedIn(const Setup& setup) {
    const std::optional<Tell>& tell = setup.seats.red.computer->tell;
    if (!tell) return {};
    if (!needsExample(tell)) return watersOf(tell->leaning, *setup.rules, Side::Red);
    constexpr Seed exampleSeed = 3;
    Random random(exampleSeed);
    CellSet example;
    for (const Ship& ship : fleetWith({tell->leaning, 1}, *setup.rules, Side::Red, random))
        example |= ship.berth.cells();
    return example;
}

}  // namespace

BriefingSheet::BriefingSheet(const Config& config, const Mission& mission,
                             const CampaignProgress& progress)
    : heading_(headingOf(config, mission)),
      briefing_(briefingOf(mission)),
      setup_(missionSetup(config, mission, {})),
      lock_(progress.isOpen(mission, config.campaign) ? "" : whatOpens(mission, progress)),
      suspected_(watersSuspectedIn(setup_)) {
    for (std::size_t star = 0; star < orders_.size(); ++star) {
        if (progress.starsIn(mission)[star]) orders_[star].state = ObjectiveState::Met;
    }
}

void BriefingSheet::draw(Canvas& canvas, const Rect& sheet) const {
    drawPaper(canvas, sheet, theme::manila);
    drawPaperClip(canvas, sheet.at(1, 0) - Vec2{34, 4});
    const layout::SheetHalves halves(sheet, 0.51F);
    printStory(canvas, halves.first);
    if (lock_.empty()) return printForces(canvas, halves.second);
    Rect shut = halves.second;
    drawIcon(canvas, "lock", shut.cutTop(shut.height / 2).at(0.5F, 0.7F), 48, theme::faintInk);
    drawParagraph(canvas, lock_, shut.inset(24, 0), theme::label.in(theme::inks.red).centred());
}

void BriefingSheet::printStory(Canvas& canvas, Rect area) const {
    printOrdersHeading(canvas, area, heading_, trConfig(setup_.rules->name), 6);

    const Level& level = setup_.seats.red.computer.value();
    Rect enemy = area.cutBottom(78, 4);
    fillRect(canvas, enemy, theme::inks.red.faded(0.1F));
    const std::string emblem = emblemSprite(level);
    drawSprite(canvas, {{emblem}}, {enemy.cutLeft(enemy.height, 6).centre(), {70, 70}});
    enemy = enemy.inset(2, 4);
    drawInside(canvas,
               upperCase(tr("{commander}'s tell",
                            trConfig(level.commander ? level.commander->callSign : level.name))),
               enemy.cutTop(22), theme::caption.sized(13).in(theme::inks.red));
    drawParagraph(canvas, level.tell ? intelligenceOn(level) : trConfig(level.description), enemy,
                  theme::label.sized(15).in(theme::ink));
    drawParagraph(canvas, briefing_, area, theme::printed.sized(area.height > 170 ? 19 : 16));
}

void BriefingSheet::printForces(Canvas& canvas, Rect area) const {
    const Rules& rules = *setup_.rules;
    printOrders(canvas, area.cutBottom(std::max(112.0F, 0.42F * area.height), 6), orders_);
    drawRule(canvas, area.at(0, 1) + Vec2{0, 6}, area.at(1, 1) + Vec2{0, 6}, theme::ink, 2);
    Rect chart = area.cutLeft(std::min(area.height, 0.36F * area.width), 12);
    if (!suspected_.empty())
        drawInside(
            canvas,
            needsExample(setup_.seats.red.computer->tell) ? tr("For example") : tr("Likely waters"),
            chart.cutBottom(16), theme::note.sized(12).in(theme::inks.red).centred());
    waters_.draw(canvas, chart);
    const BoardLayout board = waters_.boardIn(chart);
    for (const Cell cell : suspected_.cells())
        fillRect(canvas, board.areaOf(cell).inset(0.5F), theme::sides.red.faded(0.6F));
    const TextStyle style = theme::printed.sized(area.height > 170 ? 16 : 14);
    drawCentredParagraph(canvas, termsOfBattle(rules), area.cutBottom(0.4F * area.height),
                         style.in(theme::inks.blue));
    drawCentredParagraph(canvas, tr("Their fleet: {ships}", fleetInWords(rules.fleets.red)), area,
                         style);
}

}  // namespace battleship
