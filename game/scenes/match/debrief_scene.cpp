#include <atomic>
#include <future>
#include <memory>
#include <optional>

#include "engine/analysis/debrief.hpp"
#include "engine/session/viewpoint.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/number_words.hpp"
#include "game/scenes/framework/full_screen.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/analysis/debrief_view.hpp"
#include "game/view/analysis/shot_chart.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/widgets/selector.hpp"

namespace battleship {
namespace {

std::string sideLabel(const Setup& setup, Side side) {
    if (Viewpoint(setup).ownSide() == side) return tr("Your shots");
    return tr("{commander}'s shots ({side})", commanderName(setup, side), colourName(side));
}

class DebriefScene final : public FullScreen {
public:
    DebriefScene(Context& context, Record record)
        : FullScreen(context), record_(std::move(record)) {
        coming_ = context.analyst.submit([match = record_, weak = std::weak_ptr(turnsJudged_)] {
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
        if (isReady(coming_)) {
            debriefs_ = coming_.get();
            addWidgets();
        }
        if (debriefs_) {
            chart_->nudge(0);
            view_.update(seconds, debrief(), place_);
        }
        Scene::update(seconds);
    }

    void draw(Canvas& canvas) const override {
        const std::string aid = aidNote(record_);
        drawPage(
            canvas, page_, title(),
            joined(
                {pairingOf(record_.setup),
                 record_.setup.origin == Origin::Mission ? tr("The odds allow for the enemy's tell")
                                                         : rulesLabel(*record_.setup.rules),
                 aid.empty() ? tr("Each shot is judged by what its side knew at the time") : aid}),
            debriefs_ ? view_.board().frame() : Rect{});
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
    void layOut() override {
        layout_ = layout::Debrief(page_.screen);
        addBackButton();
        addMuteButton();
        if (debriefs_) addWidgets();
    }

    void addWidgets() {
        std::vector<std::pair<std::string, Side>> sides{
            {sideLabel(record_.setup, Side::Blue), Side::Blue},
            {sideLabel(record_.setup, Side::Red), Side::Red}};
        if (record_.setup.hunt) sides.pop_back();
        controls_.add<Selector>("sides", layout_.sides, side_, sides);
        for (int rank = 0; rank < 3; ++rank) {
            const auto exists = [this, rank] { return rank < std::ssize(debrief().costliest()); };
            addButton("costly-" + std::to_string(rank),
                      layout_.costliest.column(rank, 3, theme::gap), {},
                      [this, rank] { place_ = debrief().costliest()[rank]; })
                .changing([this, rank, exists](Button::Face& face) {
                    if (!exists()) return;
                    const JudgedShot& judged = debrief().shots[debrief().costliest()[rank]];
                    const std::string cell = cellName(judged.shot.cell, context_.settings.notation);
                    face.label =
                        judged.weapon
                            ? tr("{weapon} at {cell}",
                                 trConfig(record_.setup.rules
                                              ->findWeapon(side_, judged.weapon->chosen.use.weapon)
                                              ->name),
                                 cell)
                            : tr("{cell}: {chance}, best {best}", cell, percentage(judged.chance()),
                                 percentage(judged.bestChance()));
                })
                .shownWhen(exists);
        }
        chart_ = &controls_.add<ShotChart>(
            "chart", layout_.chart, [this]() -> const Debrief& { return debrief(); }, place_);
        Rect footer = page_.footer;
        const Rect next = footer.cutRight(168, theme::gap);
        addButton("earlier", footer.rightPart(160), {tr("Earlier"), "back"}, [this] {
            chart_->nudge(-1);
        }).enabledWhen([this] { return place_ > 0; });
        addButton("next", next, {tr("Next shot"), "forward", Button::Look::Primary}, [this] {
            chart_->nudge(1);
        }).enabledWhen([this] { return place_ + 1 < debrief().shots.size(); });
        controls_.focus(chart_);
    }

    const Debrief& debrief() const { return (*debriefs_)[side_]; }

    Record record_;
    layout::Debrief layout_{stage};
    DebriefView view_{record_, context_.settings, layout_};
    /// The job holds this only weakly, and stops when the scene has gone.
    std::shared_ptr<std::atomic<std::size_t>> turnsJudged_ =
        std::make_shared<std::atomic<std::size_t>>(0);
    std::future<PerSide<Debrief>> coming_;
    std::optional<PerSide<Debrief>> debriefs_;

    Side side_ = Viewpoint(record_.setup).ownSide().value_or(Side::Blue);
    std::size_t place_ = 0;
    Widget* chart_ = nullptr;

    std::optional<Vec2> pointer_;
};

}  // namespace

std::unique_ptr<Scene> debriefScene(Context& context, Record record) {
    return std::make_unique<DebriefScene>(context, std::move(record));
}

}  // namespace battleship
