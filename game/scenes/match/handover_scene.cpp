#include <string>

#include "game/language/translation.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/rules_words.hpp"
#include "game/scenes/framework/flow.hpp"
#include "game/scenes/framework/full_screen.hpp"
#include "game/scenes/framework/scene_stack.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/deployment/handover_page.hpp"
#include "game/view/paint/chrome.hpp"

namespace battleship {
namespace {

class HandoverScene final : public FullScreen {
public:
    explicit HandoverScene(Context& context)
        : FullScreen(context),
          setup_(context.match->session().setup()),
          side_(context.match->session().referee().turn()) {
        const bool deploying = context.match->session().referee().phase() == Phase::Deployment;
        const std::string player = seatName(setup_, side_);
        headline_ = deploying ? tr("{player}, deploy your fleet", player)
                              : tr("{player} has the guns", player);
        advice_ = deploying ? tr("{player}, look away until you are called back.",
                                 seatName(setup_, opponent(side_)))
                            : tr("Both fleets are now hidden, so you can both watch the screen.");
        goAhead_ = deploying ? tr("Ready to deploy") : tr("To battle");
    }

    std::string title() const override { return headline_; }
    Mood mood() const override { return {.light = theme::white.dimmed(0.45F), .match = &setup_}; }

    void draw(Canvas& canvas) const override {
        drawPage(canvas, page_, tr(modeName(Mode::PlayerVsPlayer)),
                 joined({setup_.hasScore() ? scoreOf(setup_) : "", summaryOf(*setup_.rules)}));
        drawHandover(canvas, sheet(), side_, headline_, advice_);
        controls_.draw(canvas);
    }

private:
    void layOut() override {
        addMainButton("ready", Rect::around(sheet().at(0.5F, 1) + Vec2{0, 50}, {320, 56}),
                      {goAhead_, "check"}, [this] { context_.stack.pop(); });
        addButton("menu", page_.back, {tr("Menu"), "back"}, [this] { back(); });
    }

    Rect sheet() const { return Rect::around(page_.body.centre() - Vec2{0, 40}, {720, 420}); }

    void back() override { showMenu(context_); }

    Setup setup_;
    Side side_;
    std::string headline_;
    std::string advice_;
    std::string goAhead_;
};

}  // namespace

std::unique_ptr<Scene> handoverScene(Context& context) {
    return std::make_unique<HandoverScene>(context);
}

}  // namespace battleship
