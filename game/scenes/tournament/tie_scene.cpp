#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "game/language/translation.hpp"
#include "game/present/layout/tournament_layout.hpp"
#include "game/present/session/tie_skipper.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/radio.hpp"
#include "game/present/wording/tournament_words.hpp"
#include "game/scenes/framework/full_screen.hpp"
#include "game/scenes/framework/scene_stack.hpp"
#include "game/scenes/match/series_games.hpp"
#include "game/scenes/screens.hpp"
#include "game/scenes/tournament/tournament_flow.hpp"
#include "game/view/battle/radio_panel.hpp"
#include "game/view/menus/dossier.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/tournament/tie_sheets.hpp"
#include "game/view/widgets/card.hpp"

namespace battleship {
namespace {

class TieScene final : public FullScreen {
public:
    TieScene(Context& context, std::size_t tie, TieEntrance entrance)
        : FullScreen(context), tie_(tie), isNews_(entrance != TieEntrance::FromBracket) {
        if (entrance == TieEntrance::Skipping) skipper_.emplace(tie, context.startBot);
        catchUp();
    }

    std::string title() const override { return tieName(bracket_, tie_); }
    Mood mood() const override {
        return {.light = Mood::forReading().light, .live = skipper_.has_value()};
    }

    void update(float seconds) override {
        tournament_->updateOdds(context_.analyst, tie_);
        if (skipper_) skipper_->update(*tournament_, context_.worker);
        if (bracket_.winnerOf(tie_) != winner_) {
            catchUp();
            layOutAgain();
            controls_.focus(mainButton_);
        }
        const float before = std::exchange(age_, age_ + seconds);
        if (winner_ && isNews_ && before < tieStampFallsAt && age_ >= tieStampFallsAt)
            context_.speaker.play(bracket_.ties[tie_].pick == winner_ ? Sound::Best : Sound::Star,
                                  0);
        oddsSettled_.follow(bracket_.ties[tie_].blueChance.has_value(), seconds);
        radio_.update(seconds, remarks_);
        Scene::update(seconds);
    }

    void draw(Canvas& canvas) const override {
        drawPage(canvas, page_, title(), termsOf(bracket_));
        for (const Side side : bothSides) {
            drawPaper(canvas, layout_.dossiers[side], theme::manila);
            Dossier{setup_.seats[side].computer.value()}.printFacing(canvas, layout_.dossiers[side],
                                                                     side, side != winner_);
            radio_.draw(canvas, layout_.radios[side], side, nameplates_[side]);
        }
        drawTieScore(canvas, layout_.dossiers, bracket_.seriesIn(tie_));
        if (winner_) {
            drawTieOutcome(canvas, layout_.dossiers, *winner_,
                           isNews_ && !context_.settings.reducedMotion ? age_ : tieStampFallsAt);
            drawTieVerdict(canvas, layout_.verdict, result(), bracket_, tie_);
        } else {
            drawTieOdds(canvas, layout_.odds, bracket_, tie_, oddsSettled_.value());
        }
        controls_.draw(canvas);
    }

private:
    /// Takes in the result, if there is one by now.
    void catchUp() {
        winner_ = bracket_.winnerOf(tie_);
        age_ = 0;
        Radio radio(context_.config, context_.remarks, setup_);
        const Exchange exchange = winner_ ? radio.onEnd(*winner_) : radio.onOpening();
        for (const Side side : bothSides) remarks_[side] = exchange[side].value_or(Remark{});
        if (!winner_) return;
        skipper_.reset();
        games_ = tournament_->gamesOf(tie_);
        // Nobody has been sunk, so there is nothing to crow over or to mourn.
        if (endedInForfeit()) remarks_ = {};
    }

    bool endedInForfeit() const { return !games_.empty() && games_.back().forfeit; }

    std::string result() const {
        return endedInForfeit() ? forfeitInWords(games_.back()) : resultOf(bracket_, tie_);
    }

    void back() override {
        skipper_.reset();
        context_.stack.reset(
            bracketScene(context_, winner_ && isNews_ ? std::optional(tie_) : std::nullopt));
    }

    void layOut() override {
        layout_ = {page_.body, winner_.has_value()};
        addBackButton(tr("Bracket"));
        Rect footer = page_.footer;
        const Rect main = footer.cutRight(260, theme::gap);
        const Rect highlights = footer.cutRight(210, theme::gap);
        const Rect other = footer.cutRight(230);
        if (winner_) {
            addResultChoices(other, highlights, main);
        } else {
            addPicks();
            addWaysToWatch(other, highlights, main);
        }
        addMuteButton();
    }

    void addPicks() {
        for (const Side side : bothSides) {
            const auto print = [this, side](Canvas& canvas, const Rect& sheet, float /*chosen*/) {
                printPickSlip(canvas, sheet, bracket_, {tie_, side});
            };
            controls_
                .add<Card>(
                    "pick-" + std::string(sideId(side)), layout_.picks[side],
                    Card::Face{theme::paper, print},
                    [this, side] { return bracket_.ties[tie_].pick == side; },
                    [this, side] { tournament_->pick(tie_, side); })
                .enabledWhen([this] { return bracket_.ties[tie_].isOpenToPicks(); });
        }
    }

    void addWaysToWatch(const Rect& skip, const Rect& highlights, const Rect& whole) {
        const auto isIdle = [this] { return !skipper_; };
        addButton("skip", skip, {}, [this] { skipToResult(); })
            .changing([this](Button::Face& face) {
                face = skipper_ ? Button::Face{tr("Playing game {number}…",
                                                  bracket_.ties[tie_].winners.size() + 1),
                                               "hourglass"}
                                : Button::Face{tr("Skip to result"), "skip"};
            })
            .enabledWhen(isIdle);
        addButton("highlights", highlights, {tr("Highlights"), "bolt"}, [this] {
            watch(true);
        }).withTip(tr("Only the sinkings and the turning points"));
        mainButton_ = &addMainButton(
            "watch", whole,
            {bracket_.ties[tie_].hasBegun ? tr("Watch the rest") : tr("Watch it all"), "play"},
            [this] { watch(false); });
    }

    void addResultChoices(const Rect& whole, const Rect& highlights, const Rect& onward) {
        addGameCards(context_, controls_, layout_.games, games_);
        const auto hasGames = [this] { return !games_.empty(); };
        addButton("again", whole, {tr("Watch again"), "rotate"}, [this] {
            watch(false);
        }).enabledWhen(hasGames);
        addButton("highlights", highlights, {tr("Highlights"), "bolt"}, [this] {
            watch(true);
        }).enabledWhen(hasGames);
        if (tie_ == bracket_.finalTie()) {
            mainButton_ = &addMainButton("onward", onward, {tr("The champion"), "trophy"},
                                         [this] { context_.stack.reset(championScene(context_)); });
        } else {
            mainButton_ =
                &addMainButton("onward", onward, {tr("Continue"), "forward"}, [this] { back(); });
        }
    }

    void watch(bool onlyHighlights) {
        context_.viewer.highlights = onlyHighlights;
        context_.viewer.leaveInstantSpeed(context_.settings.speed);
        if (winner_) return watchTieAgain(context_, tie_);
        skipper_.reset();
        if (checkTieCanBePlayed(context_, tie_)) watchTie(context_, tie_);
    }

    void skipToResult() {
        if (!checkTieCanBePlayed(context_, tie_)) return;
        skipper_.emplace(tie_, context_.startBot);
        isNews_ = true;
    }

    std::shared_ptr<LiveTournament> tournament_ = context_.tournament;
    const Tournament& bracket_ = tournament_->bracket();
    std::size_t tie_;
    /// Its result has not been seen before.
    bool isNews_;
    Setup setup_ = bracket_.setupOf(tie_, 0);
    PerSide<Nameplate> nameplates_ = nameplatesOf(context_.config.levels, setup_);
    std::optional<Side> winner_;
    std::vector<Record> games_;
    std::optional<TieSkipper> skipper_;
    PerSide<Remark> remarks_;
    RadioPanel radio_;
    layout::TiePage layout_{stage, false};
    Fade oddsSettled_{0.9F};
    Button* mainButton_ = nullptr;
    float age_ = 0;
};

}  // namespace

std::unique_ptr<Scene> tieScene(Context& context, std::size_t tie, TieEntrance entrance) {
    return std::make_unique<TieScene>(context, tie, entrance);
}

}  // namespace battleship
