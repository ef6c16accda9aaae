#include <memory>
#include <optional>
#include <string>

#include <fmt/format.h>

#include "game/language/translation.hpp"
#include "game/present/session/tie_skipper.hpp"
#include "game/present/wording/commanders.hpp"
#include "game/present/wording/number_words.hpp"
#include "game/present/wording/tournament_words.hpp"
#include "game/scenes/framework/flow.hpp"
#include "game/scenes/framework/full_screen.hpp"
#include "game/scenes/framework/scene_stack.hpp"
#include "game/scenes/screens.hpp"
#include "game/scenes/tournament/tournament_flow.hpp"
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
    Mood mood() const override {
        return {.light = Mood::forReading().light, .live = skippedRound_.has_value()};
    }

    void update(float seconds) override {
        tournament_->updateOdds(context_.analyst, bracket_.nextTie().value_or(0));
        if (skippedRound_) goOnSkipping();
        view_.update(seconds, context_.settings.reducedMotion, context_.speaker);
        Scene::update(seconds);
    }

    void draw(Canvas& canvas) const override {
        drawPage(canvas, page_, tr("Tournament"), termsOf(bracket_));
        view_.drawUnderCards(canvas, layout_);
        drawCentredParagraph(canvas, advice(), adviceArea_, theme::note.centred());
        controls_.draw(canvas);
        view_.drawOverCards(canvas, layout_);
    }

private:
    std::string advice() const {
        if (!context_.data.tournament.isSaved())
            return tr("This tournament could not be saved, and is lost if you leave.");
        return bracket_.nextTie()
                   ? tr("Click a pairing to open it, or the odds to pick its winner.")
                   : "";
    }

    void back() override {
        stopSkipping();
        showMenu(context_);
    }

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
            for (const Side side : bothSides) addPickKey({tie, side});
        }
        addBackButton(tr("Menu"));
        adviceArea_ = page_.footer;
        const Rect onward = adviceArea_.cutRight(280, theme::gap);
        if (const auto next = bracket_.nextTie()) {
            addButton("skip-round", adviceArea_.cutRight(230, theme::gap),
                      {tr("Skip the round"), "skip"},
                      [this, next] { skippedRound_ = bracket_.roundOf(*next); })
                .enabledWhen([this] { return !skippedRound_; })
                .withTip(tr("Go straight to its results, with the picks that you have made"));
            mainButton_ = &addMainButton("next", onward, {tieName(bracket_, *next), "forward"},
                                         [this, next] { openTie(*next); });
        } else {
            mainButton_ = &addMainButton("champion", onward, {tr("The champion"), "trophy"},
                                         [this] { context_.stack.reset(championScene(context_)); });
        }
        addMuteButton();
    }

    void addPickKey(Slot slot) {
        const Tie& tie = bracket_.ties[slot.tie];
        const Level* entrant = bracket_.entrantIn(slot);
        if (entrant == nullptr) return;
        addButton(fmt::format("pick-{}-{}", slot.tie + 1, sideId(slot.side)),
                  pickKeyOn(layout_.ties[slot.tie], slot.side), {},
                  [this, slot] { tournament_->pick(slot.tie, slot.side); })
            .changing([&tie, slot](Button::Face& face) {
                if (!tie.blueChance) return;
                face = {.label = inPercent(tie.chanceOf(slot.side))};
                if (tie.pick == slot.side) face.look = Button::Look::Primary;
            })
            .shownWhen([this, &tie, slot] {
                return tie.isOpenToPicks() && view_.arrivalIn(slot.tie)[slot.side] >= 1;
            })
            .withTip(tr("Pick {commander}", callSignOf(*entrant)));
    }

    /// A tie at a time, so that each winner is seen to move up.
    void goOnSkipping() {
        if (!skipper_ && !view_.isMovingUp()) beginNextTie();
        if (!skipper_) return;
        skipper_->update(*tournament_, context_.worker);
        if (!bracket_.winnerOf(skipper_->tie())) return;
        view_.moveUpWinnerOf(skipper_->tie());
        skipper_.reset();
        const auto next = bracket_.nextTie();
        if (!next || bracket_.roundOf(*next) != skippedRound_) stopSkipping();
        layOutAgain();
        controls_.focus(mainButton_);
    }

    void beginNextTie() {
        const std::size_t next = bracket_.nextTie().value();
        if (!checkTieCanBePlayed(context_, next)) return stopSkipping();
        skipper_.emplace(next, context_.startBot);
    }

    void stopSkipping() {
        skippedRound_.reset();
        skipper_.reset();
    }

    void openTie(std::size_t tie) {
        stopSkipping();
        context_.stack.reset(tieScene(context_, tie, TieEntrance::FromBracket));
    }

    std::shared_ptr<LiveTournament> tournament_ = context_.tournament;
    const Tournament& bracket_ = tournament_->bracket();
    BracketView view_;
    layout::Bracket layout_{stage, bracket_.ties.size()};
    Rect adviceArea_;
    Button* mainButton_ = nullptr;
    std::optional<Round> skippedRound_;
    std::optional<TieSkipper> skipper_;
};

}  // namespace

std::unique_ptr<Scene> bracketScene(Context& context, std::optional<std::size_t> justDecided) {
    return std::make_unique<BracketScene>(context, justDecided);
}

}  // namespace battleship
