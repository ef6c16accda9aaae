#include <memory>
#include <string>

#include "game/language/translation.hpp"
#include "game/present/wording/tournament_words.hpp"
#include "game/scenes/framework/flow.hpp"
#include "game/scenes/framework/full_screen.hpp"
#include "game/scenes/framework/scene_stack.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/tournament/bracket_view.hpp"
#include "game/view/tournament/tie_card.hpp"
#include "game/view/widgets/index_card.hpp"

namespace battleship {
namespace {

class BracketScene final : public FullScreen {
public:
    BracketScene(Context& context, std::optional<std::size_t> justDecided)
        : FullScreen(context), view_(bracket_, justDecided) {}

    std::string title() const override { return tr("Bracket"); }
    Mood mood() const override { return Mood::forReading(); }

    void update(float seconds) override {
        tournament_->updateOdds(context_.analyst, bracket_.nextTie().value_or(0));
        view_.update(seconds, context_.settings.reducedMotion, context_.speaker);
        Scene::update(seconds);
    }

    void draw(Canvas& canvas) const override {
        drawPage(canvas, page_, tr("Tournament"), termsOf(bracket_));
        view_.drawUnderCards(canvas, layout_);
        drawInside(canvas,
                   context_.data.tournament.isSaved()
                       ? tr("Click a tie to open it. You can leave, and continue later.")
                       : tr("This tournament could not be saved, and is lost if you leave."),
                   advice_, theme::note.centred());
        controls_.draw(canvas);
        view_.drawOverCards(canvas, layout_);
    }

private:
    void back() override { showMenu(context_); }

    void layOut() override {
        layout_ = {page_.body, bracket_.ties.size()};
        for (std::size_t tie = 0; tie < bracket_.ties.size(); ++tie) {
            const auto print = [this, tie](Canvas& canvas, const Rect& card) {
                printTieCard(canvas, card, bracket_, tie, view_.arrivalIn(tie));
            };
            controls_
                .add<IndexCard>("tie-" + std::to_string(tie + 1), layout_.ties[tie], print,
                                [this, tie] { openTie(tie); })
                .enabledWhen([this, tie] { return bracket_.isPaired(tie); });
        }
        addBackButton(tr("Menu"));
        advice_ = page_.footer;
        const Rect onward = advice_.cutRight(280, theme::gap);
        if (const auto next = bracket_.nextTie()) {
            addMainButton("next", onward, {tieName(bracket_, *next), "forward"},
                          [this, next] { openTie(*next); });
        } else {
            addMainButton("champion", onward, {tr("The champion"), "trophy"},
                          [this] { context_.stack.reset(championScene(context_)); });
        }
        addMuteButton();
    }

    void openTie(std::size_t tie) {
        context_.stack.reset(tieScene(context_, tie, TieEntrance::FromBracket));
    }

    std::shared_ptr<LiveTournament> tournament_ = context_.tournament;
    const Tournament& bracket_ = tournament_->bracket();
    BracketView view_;
    layout::Bracket layout_{stage, bracket_.ties.size()};
    Rect advice_;
};

}  // namespace

std::unique_ptr<Scene> bracketScene(Context& context, std::optional<std::size_t> justDecided) {
    return std::make_unique<BracketScene>(context, justDecided);
}

}  // namespace battleship
