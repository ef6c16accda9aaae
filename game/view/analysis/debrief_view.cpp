#include "game/view/analysis/debrief_view.hpp"

#include <cmath>

#include "game/language/translation.hpp"
#include "game/present/wording/commentary.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/number_words.hpp"
#include "game/present/wording/shot_words.hpp"
#include "game/present/wording/weapon_words.hpp"
#include "game/view/analysis/odds_panel.hpp"
#include "game/view/battle/weapon_preview.hpp"
#include "game/view/ocean/board_frame.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/fittings.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

std::string headlineOf(const JudgedShot& judged, std::ptrdiff_t number, const Observation& seen,
                       Notation notation) {
    if (!judged.weapon)
        return tr("Shot {number} at {cell}: {outcome}", number,
                  cellName(judged.shot.cell, notation), outcomeName(judged.shot));
    const auto& [chosen, best, answer] = *judged.weapon;
    const std::string outcome = answer.hits() > 0
                                    ? trPlural("{count} hit", "{count} hits", answer.hits())
                                    : outcomeOf(answer, notation);
    return tr("{weapon}: {outcome}", weaponOrder(seen.weaponOf(chosen.use), chosen.use, notation),
              outcome);
}

std::string verdictOf(const JudgedShot& judged, const Observation& seen, Notation notation) {
    if (judged.weapon) {
        const auto& [chosen, best, answer] = *judged.weapon;
        const std::string worth = inTenths(chosen.worth);
        if (best.use == chosen.use)
            return tr("As good as {worth} plain shots. No aim was better.", worth);
        return tr("As good as {worth} plain shots. Better: {order}.", worth,
                  weaponOrder(seen.weaponOf(best.use), best.use, notation));
    }
    return tr("Its chance of hitting was {chance}.", percentage(judged.chance())) + ' ' +
           (judged.best == judged.shot.cell
                ? tr("No cell was likelier.")
                : tr("The best cell was {cell}, at {chance}.", cellName(judged.best, notation),
                     percentage(judged.bestChance())));
}

}  // namespace

void DebriefView::update(float seconds, const Debrief& debrief, std::size_t place) {
    time_.advance(seconds);
    debrief_ = &debrief;
    const JudgedShot* before = judged_;
    judged_ = place < debrief.shots.size() ? &debrief.shots[place] : nullptr;
    if (judged_ == nullptr) return;
    if (judged_ != before) {
        const Side owner = opponent(record_.log[judged_->turn].side);
        const bool sameOcean = ocean_ && ocean_->seen.target() == owner;
        ocean_ = ShownBattle(record_, judged_->turn).oceans[owner];
        ocean_->latest.clear();
        if (!sameOcean) oceanView_.emplace(owner, *ocean_);
        oceanView_->settle(*ocean_);
    }
    oceanView_->showOdds(&judged_->odds);
    oceanView_->update(seconds, *ocean_);
}

void DebriefView::draw(Canvas& canvas) const {
    drawBoard(canvas);
    drawPanel(canvas, layout_.console);
    drawScrews(canvas, layout_.console.inset(9));
    drawScores(canvas);
    if (judged_ != nullptr) drawShot(canvas);
}

void DebriefView::tagCellUnder(Canvas& canvas, Vec2 pointer) const {
    if (judged_ != nullptr)
        drawChanceUnder(canvas, pointer, board(), &judged_->odds, settings_.notation);
}

void DebriefView::drawBoard(Canvas& canvas) const {
    const BoardLook look{.notation = settings_.notation};
    if (judged_ != nullptr) oceanView_->drawFog(canvas, board(), time_.seconds());
    drawGrid(canvas, board(), look);
    if (judged_ != nullptr) {
        oceanView_->drawWater(canvas, board(), time_.seconds());
        oceanView_->drawContacts(canvas, board(), time_.seconds());
    }
    drawFrame(canvas, board(), look);
    if (judged_ != nullptr) oceanView_->drawAir(canvas, board(), time_.seconds());

    const Rect& legend = layout_.legend;
    drawPanel(canvas, legend);
    const Vec2 start = legend.at(0, 0.5F);
    drawReticle(canvas, start + Vec2{26, 0}, 26, theme::white);
    drawFitted(canvas, tr("Fired at"), start + Vec2{46, 0}, 68, theme::note);
    drawIcon(canvas, "star", start + Vec2{126, 0}, 18, theme::white);
    drawFitted(canvas, tr("Best cell"), start + Vec2{142, 0}, 92, theme::note);
    drawHeatLegend(canvas, legend.inset(16, 8).rightPart(200).topPart(12));
}

void DebriefView::drawScores(Canvas& canvas) const {
    const Debrief& scores = *debrief_;
    const Rect& row = layout_.scores;
    const Rect& costliest = layout_.costliest;
    drawStatistic(canvas, row.column(0, 3, theme::gap), tr("Skill"), std::to_string(scores.skill()),
                  tr("out of 100"));
    drawStatistic(
        canvas, row.column(1, 3, theme::gap), tr("Luck"), inTenths(std::abs(scores.luck())),
        scores.luck() < 0 ? tr("fewer hits than expected") : tr("more hits than expected"));
    drawStatistic(canvas, row.column(2, 3, theme::gap), tr("Hits"), std::to_string(scores.hits()),
                  trPlural("in {count} shot", "in {count} shots", scores.cellsFiredAt()));
    drawSectionTitle(canvas, tr("Costliest shots, where a likelier cell was open"),
                     costliest.topLeft() - Vec2{0, 14}, costliest.width, theme::foam);
    if (scores.costliest().empty())
        drawOnSea(canvas, tr("None. No shot gave anything away."), costliest.at(0, 0.5F),
                  costliest.width, theme::body);
}

void DebriefView::drawShot(Canvas& canvas) const {
    const JudgedShot& judged = *judged_;
    const Notation notation = settings_.notation;
    if (judged.weapon)
        drawWeaponPreview(canvas, board(), ocean_->seen, judged.weapon->chosen.use, theme::white,
                          time_.seconds());
    const Vec2 best = board().areaOf(judged.best).centre();
    fillDisc(canvas, best, board().cellSize() * 0.38F, theme::navy);
    drawIcon(canvas, "star", best, board().cellSize() * 0.45F, theme::white);
    drawReticle(canvas, board().areaOf(judged.shot.cell).centre(), board().cellSize() * 1.15F,
                theme::white);

    drawPaper(canvas, layout_.shot);
    Rect lines = layout_.shot.inset(theme::pad, 7);
    const auto number = judged_ - debrief_->shots.data() + 1;
    drawInside(canvas, upperCase(headlineOf(judged, number, ocean_->seen, notation)),
               lines.cutTop(31), theme::heading.in(theme::ink));
    drawInside(canvas, verdictOf(judged, ocean_->seen, notation), lines.cutTop(32),
               theme::body.in(theme::ink));
    drawInside(canvas,
               sentence(reasonFor(record_.setup.seats[opponent(ocean_->seen.target())],
                                  ocean_->seen, judged, notation)) +
                   ' ' +
                   tr("Fleets still possible: {fleets}.",
                      fleetCount(judged.odds.fleets, judged.odds.exact)),
               lines, theme::note.in(theme::faintInk));
}

}  // namespace battleship
