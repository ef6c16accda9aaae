#include "game/scenes/debrief_scene.hpp"

#include <fmt/format.h>

#include "engine/io/text.hpp"
#include "game/present/commentary.hpp"
#include "game/present/wording.hpp"
#include "game/view/ocean/board.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/panels/odds_panel.hpp"
#include "game/view/widgets/selector.hpp"
#include "game/view/widgets/shot_chart.hpp"

namespace battleship {
namespace {

constexpr Rect debriefBoard{48, 96, 480, 480};
constexpr Rect legendPanel{48, 584, 480, 48};
constexpr Rect sideSelector{548, 96, 556, 40};
constexpr Rect scoresRow{548, 144, 556, 92};
constexpr Rect costliestRow{548, 268, 556, 40};
constexpr Rect shotPanel{548, 316, 556, 108};
constexpr Rect chartPanel{548, 432, 556, 200};

std::string sideLabel(const Setup& setup, Side side) {
    const std::string name = commanderName(setup, side);
    return name == "You" ? "Your shots" : fmt::format("{}'s shots ({})", name, colourName(side));
}

}  // namespace

DebriefScene::DebriefScene(Context& context, Record record)
    : Scene(context), record_(std::move(record)), board_(record_.setup.rules->grid, debriefBoard) {
    coming_ = context.analyst.submit([match = record_, weak = std::weak_ptr(turnsJudged_)] {
        return debriefOf(match, [&](std::size_t turns) {
            const auto progress = weak.lock();
            if (progress) *progress = turns;
            return progress != nullptr;
        });
    });
    addButton({48, 648, 160, 48}, {"Back", "back"}, [this] { back(); });
    addMuteButton();
}

void DebriefScene::addWidgets() {
    const std::vector<std::pair<std::string, Side>> sides{
        {sideLabel(record_.setup, Side::Blue), Side::Blue},
        {sideLabel(record_.setup, Side::Red), Side::Red}};
    controls_.add<Selector>(sideSelector, side_, sides);
    for (int rank = 0; rank < 3; ++rank) {
        const auto exists = [this, rank] { return rank < std::ssize(debrief().costliest()); };
        addButton(costliestRow.column(rank, 3, theme::gap), {},
                  [this, rank] { place_ = debrief().costliest()[rank]; })
            .changing([this, rank, exists](Button::Face& face) {
                if (!exists()) return;
                const JudgedShot& judged = debrief().shots[debrief().costliest()[rank]];
                face.label = fmt::format(
                    "{}: {}, best {}", cellName(judged.shot.cell, context_.settings.notation),
                    percentage(judged.chance()), percentage(judged.bestChance()));
            })
            .shownWhen(exists);
    }
    chart_ = &controls_.add<ShotChart>(
        chartPanel, [this]() -> const Debrief& { return debrief(); }, place_);
    addButton({768, 648, 160, 48}, {"Earlier", "back"}, [this] {
        chart_->nudge(-1);
    }).enabledWhen([this] { return place_ > 0; });
    addButton({936, 648, 168, 48}, {"Next shot", "forward", Button::Look::Primary}, [this] {
        chart_->nudge(1);
    }).enabledWhen([this] { return place_ + 1 < debrief().shots.size(); });
    controls_.focus(chart_);
}

const JudgedShot* DebriefScene::selected() const {
    return debriefs_ && place_ < debrief().shots.size() ? &debrief().shots[place_] : nullptr;
}

bool DebriefScene::handle(const Input& input) {
    pointer_ = input.fromPointer() ? std::optional(input.at) : std::nullopt;
    if (input.wheel != 0 && chart_ != nullptr) chart_->nudge(input.wheel > 0 ? -1 : 1);
    return Scene::handle(input);
}

void DebriefScene::update(float seconds) {
    time_.advance(seconds);
    if (isReady(coming_)) {
        debriefs_ = coming_.get();
        addWidgets();
    }
    if (chart_ != nullptr) chart_->nudge(0);
    const JudgedShot* judged = selected();
    if (judged != nullptr && judged != onShow_) {
        const bool sameOcean = ocean_ && ocean_->seen.target() == opponent(side_);
        ocean_ = ShownBattle(record_, judged->turn).oceans[opponent(side_)];
        ocean_->latest.clear();
        if (!sameOcean) view_.emplace(opponent(side_), *ocean_);
        view_->settle(*ocean_);
    }
    onShow_ = judged;
    if (onShow_ != nullptr) {
        view_->showOdds(&onShow_->odds);
        view_->update(seconds, *ocean_);
    }
    Scene::update(seconds);
}

void DebriefScene::draw(Canvas& canvas) const {
    const std::string aid = aidNote(record_);
    drawScreenTitle(
        canvas, title(),
        fmt::format("{}  ·  {} rules  ·  {}", pairingOf(record_.setup), record_.setup.rules->name,
                    aid.empty() ? "Each shot is judged by what its side knew at the time" : aid));
    if (debriefs_) {
        drawBoard(canvas);
        drawScores(canvas);
    } else {
        drawProgress(canvas, "Working out the odds",
                     toFloat(turnsJudged_->load()) / toFloat(record_.turns.size() + 1));
    }
    controls_.draw(canvas);
    if (onShow_ == nullptr) return;
    drawShot(canvas, *onShow_);
    if (pointer_)
        drawChanceUnder(canvas, *pointer_, board_, &onShow_->odds, context_.settings.notation);
}

void DebriefScene::drawBoard(Canvas& canvas) const {
    const BoardLook look{.notation = context_.settings.notation};
    if (onShow_ != nullptr) view_->drawFog(canvas, board_, time_.seconds());
    drawGrid(canvas, board_, look);
    if (onShow_ != nullptr) view_->drawWater(canvas, board_, time_.seconds());
    drawFrame(canvas, board_, look);
    if (onShow_ != nullptr) view_->drawAir(canvas, board_, time_.seconds());

    drawPanel(canvas, legendPanel);
    const Vec2 start = legendPanel.at(0, 0.5F);
    drawReticle(canvas, start + Vec2{26, 0}, 26, theme::white);
    canvas.text("Fired at", start + Vec2{46, 0}, theme::note);
    drawIcon(canvas, "star", start + Vec2{126, 0}, 18, theme::white);
    canvas.text("Best cell", start + Vec2{142, 0}, theme::note);
    drawHeatLegend(canvas, {legendPanel.right() - 240, legendPanel.y + 10, 220, 12});
}

void DebriefScene::drawScores(Canvas& canvas) const {
    const Debrief& scores = debrief();
    drawStatistic(canvas, scoresRow.column(0, 3, theme::gap), "Skill",
                  std::to_string(scores.skill()), "out of 100");
    drawStatistic(canvas, scoresRow.column(1, 3, theme::gap), "Luck", signedTenths(scores.luck()),
                  fmt::format("against {:.1f} hits expected", scores.expectedHits()));
    drawStatistic(canvas, scoresRow.column(2, 3, theme::gap), "Hits", std::to_string(scores.hits()),
                  "in " + counted(static_cast<int>(scores.shots.size()), "shot"));
    drawSectionTitle(canvas, "Costliest shots, where a far likelier cell was open",
                     costliestRow.topLeft() - Vec2{0, 14}, costliestRow.width, theme::foam);
    if (scores.costliest().empty())
        drawOnSea(canvas, "None. No shot gave anything away.", costliestRow.at(0, 0.5F),
                  costliestRow.width, theme::body);
}

void DebriefScene::drawShot(Canvas& canvas, const JudgedShot& judged) const {
    const Notation notation = context_.settings.notation;
    const Vec2 best = board_.areaOf(judged.best).centre();
    fillDisc(canvas, best, board_.cellSize() * 0.32F, theme::navy);
    drawIcon(canvas, "star", best, board_.cellSize() * 0.45F, theme::white);
    drawReticle(canvas, board_.areaOf(judged.shot.cell).centre(), board_.cellSize() * 1.15F,
                theme::white);

    drawPanel(canvas, shotPanel);
    const Rect lines = shotPanel.inset(theme::pad, 10);
    const std::string cell = cellName(judged.shot.cell, notation);
    const std::string verdict =
        judged.best == judged.shot.cell
            ? "No cell was likelier."
            : fmt::format("The best cell was {}, at {}.", cellName(judged.best, notation),
                          percentage(judged.bestChance()));
    drawInside(
        canvas,
        upperCase(fmt::format("Shot {} at {}: {}", place_ + 1, cell, outcomeName(judged.shot))),
        lines.row(0, 3), theme::heading);
    drawInside(
        canvas,
        fmt::format("Its chance of hitting was {}. {}", percentage(judged.chance()), verdict),
        lines.row(1, 3), theme::body);
    drawInside(canvas,
               fmt::format("{} Fleets still possible: {}.",
                           sentence(reasonFor(record_.setup.seats[opponent(ocean_->seen.target())],
                                              ocean_->seen, judged.shot.cell, notation)),
                           fleetCount(judged.odds.fleets, judged.odds.exact)),
               lines.row(2, 3), theme::note);
}

}  // namespace battleship
