#include <atomic>
#include <future>
#include <memory>
#include <optional>

#include "engine/analysis/debrief.hpp"
#include "engine/session/viewpoint.hpp"
#include "game/language/translation.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/number_words.hpp"
#include "game/present/wording/rules_words.hpp"
#include "game/scenes/framework/full_screen.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/analysis/debrief_view.hpp"
#include "game/view/analysis/shot_chart.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/widgets/selector.hpp"

namespace battleship {
namespace {

std::string sideLabel(const Setup& setup, Side side, std::span<const Level> levels) {
    if (Viewpoint(setup).ownSide() == side) return tr("Your shots");
    return tr("{commander}'s shots ({side})", seatName(setup, side, levels), colourName(side));
}

class DebriefScene final : public FullScreen {
public:
    DebriefScene(Context& context, Record record)
        : FullScreen(context), record_(std::move(record)) {
        comingDebriefs_ =
            context.analyst.submit([match = record_, weak = std::weak_ptr(turnsJudged_)] {
                return debriefOf(match, [&](std::size_t turns) {
                    const auto progress = weak.lock();
                    if (progress) *progress = turns;
                    return progress != nullptr;
                });
            });
    }

    std::string title() const override { return tr("Debrief"); }
    Mood mood() const override {
        return {.light = Mood::forReading().light, .match = &record_.setup};
    }

    bool handle(const Input& input) override {
        pointer_ = input.fromPointer() ? std::optional(input.at) : std::nullopt;
        if (input.wheel != 0 && chart_ != nullptr) chart_->nudge(input.wheel > 0 ? -1 : 1);
        return Scene::handle(input);
    }

    void update(float seconds) override {
        if (isReady(comingDebriefs_)) {
            debriefs_ = comingDebriefs_.get();
            // A player has most to learn there, and nothing from a first shot at an empty sea.
            if (Viewpoint(record_.setup).commands(side_) && !debrief().costliest().empty())
                shotIndex_ = debrief().costliest().front();
            addWidgets();
        }
        if (debriefs_) {
            // The other side may have fired fewer shots, so this keeps the place in range.
            chart_->nudge(0);
            view_.update(seconds, debrief(), shotIndex_);
        }
        Scene::update(seconds);
    }

    void draw(Canvas& canvas) const override {
        drawPage(canvas, page_, title(), subtitle(), debriefs_ ? view_.board().frame() : Rect{});
        if (debriefs_) {
            view_.draw(canvas);
        } else {
            drawProgress(canvas, tr("Working out the odds"),
                         toFloat(turnsJudged_->load()) / toFloat(record_.turns() + 1));
        }
        controls_.draw(canvas);
        if (pointer_) view_.tagCellUnder(canvas, *pointer_);
    }

private:
    std::string subtitle() const {
        const Setup& setup = record_.setup;
        const std::string aid = aidNote(record_);
        return joined(
            {pairingOf(setup, context_.config.levels),
             setup.isMission() ? tr("The odds allow for the enemy's tell")
                               : rulesLabel(*setup.rules),
             aid.empty() ? tr("Each shot is judged by what its side knew at the time") : aid});
    }

    void layOut() override {
        layout_ = layout::Debrief(page_.screen);
        addBackButton();
        addMuteButton();
        if (debriefs_) addWidgets();
    }

    void addWidgets() {
        std::vector<std::pair<std::string, Side>> sides{
            {sideLabel(record_.setup, Side::Blue, context_.config.levels), Side::Blue},
            {sideLabel(record_.setup, Side::Red, context_.config.levels), Side::Red}};
        if (record_.setup.hunt) sides.pop_back();
        controls_.add<Selector>("sides", layout_.sides, side_, sides);
        addCostliestShots();
        chart_ = &controls_.add<ShotChart>(
            "chart", layout_.chart, [this]() -> const Debrief& { return debrief(); }, shotIndex_);
        Rect footer = page_.footer;
        const Rect next = footer.cutRight(168, theme::gap);
        addButton("earlier", footer.rightPart(160), {tr("Earlier"), "back"}, [this] {
            chart_->nudge(-1);
        }).enabledWhen([this] { return shotIndex_ > 0; });
        addButton("next", next, {tr("Next shot"), "forward", Button::Look::Primary}, [this] {
            chart_->nudge(1);
        }).enabledWhen([this] { return shotIndex_ + 1 < debrief().shots.size(); });
        controls_.focus(chart_);
    }

    void addCostliestShots() {
        constexpr int count = 3;
        for (int rank = 0; rank < count; ++rank) {
            const auto exists = [this, rank] { return rank < std::ssize(debrief().costliest()); };
            addButton("costly-" + std::to_string(rank),
                      layout_.costliest.column(rank, count, theme::gap), {},
                      [this, rank] { shotIndex_ = debrief().costliest()[rank]; })
                .changing([this, rank, exists](Button::Face& face) {
                    if (exists())
                        face.label = labelOf(debrief().shots[debrief().costliest()[rank]]);
                })
                .shownWhen(exists);
        }
    }

    std::string labelOf(const JudgedShot& judged) const {
        const std::string cell = cellName(judged.shot.cell, context_.settings.notation);
        if (!judged.weapon)
            return tr("{cell}: {chance}, best {best}", cell, percentage(judged.chance()),
                      percentage(judged.bestChance()));
        const Weapon& weapon =
            *record_.setup.rules->findWeapon(side_, judged.weapon->chosen.use.weapon);
        return tr("{weapon} at {cell}", trConfig(weapon.name), cell);
    }

    const Debrief& debrief() const { return (*debriefs_)[side_]; }

    Record record_;
    layout::Debrief layout_{stage};
    DebriefView view_{record_, context_.settings, layout_};
    /// The job holds this only weakly, and stops when the scene has gone.
    std::shared_ptr<std::atomic<std::size_t>> turnsJudged_ =
        std::make_shared<std::atomic<std::size_t>>(0);
    std::future<PerSide<Debrief>> comingDebriefs_;
    std::optional<PerSide<Debrief>> debriefs_;

    Side side_ = Viewpoint(record_.setup).ownSide().value_or(Side::Blue);
    std::size_t shotIndex_ = 0;
    Widget* chart_ = nullptr;

    std::optional<Vec2> pointer_;
};

}  // namespace

std::unique_ptr<Scene> debriefScene(Context& context, Record record) {
    return std::make_unique<DebriefScene>(context, std::move(record));
}

}  // namespace battleship
