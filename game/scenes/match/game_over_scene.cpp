#include <memory>
#include <string>

#include "engine/text/unicode.hpp"
#include "game/present/session/series.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/scenes/framework/flow.hpp"
#include "game/scenes/framework/full_screen.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/battle/battle_show.hpp"
#include "game/view/battle/verdict.hpp"
#include "game/view/menus/rank_plate.hpp"
#include "game/view/paint/chrome.hpp"

namespace battleship {
namespace {

constexpr float partingSeconds = 0.7F;
constexpr float musicReturnsSeconds = 6;

class GameOverScene final : public FullScreen {
public:
    GameOverScene(Context& context, Record record, ShownBattle shown,
                  std::unique_ptr<BattleShow> show, Series series, bool kept)
        : FullScreen(context),
          record_(std::move(record)),
          shown_(std::move(shown)),
          show_(std::move(show)),
          theatreAtFirst_(show_->theatre()),
          series_(series),
          kept_(kept),
          winner_(record_.winner().value()),
          defeat_(viewpoint_.ownSide() == opponent(winner_)),
          headline_(verdictOn(record_.setup, winner_)) {
        context.speaker.play(defeat_ ? Sound::Defeat : Sound::Victory, 0);
    }

    std::string title() const override { return headline_; }

    Mood mood() const override {
        return {.music = {.menu = age_ > musicReturnsSeconds ? 0.7F : 0},
                .light = defeat_ ? Colour{0.6F, 0.6F, 0.68F} : Colour{},
                .match = &record_.setup};
    }

    bool handle(const Input& input) override {
        // A click or an Enter meant for the last shot must not start a rematch unseen.
        return (age_ >= partingSeconds || input.is(Input::Kind::Move)) && Scene::handle(input);
    }

    void update(float seconds) override {
        age_ += seconds;
        moveBoards();
        show_->update(seconds, 1, {}, shown_);
        Scene::update(seconds);
    }

    void draw(Canvas& canvas) const override {
        show_->draw(canvas, shown_, 1 - progress(age_, 0, 0.25F));
        const Colour colour =
            viewpoint_.ownSide() == winner_ ? theme::brightBrass : theme::sides[winner_];
        const auto rank = context_.data.profile.rankChangeBy(record_);
        Rect crest = layout_.crest;
        const Rect rankSlip =
            rank ? crest.cutBottom(54, theme::tight).inset(theme::tight, 1) : Rect{};
        drawVerdict(canvas, layout_.theatre.plaque, crest,
                    {upperCase(headline_), closingRemark(record_, series_, shown_.radio), colour,
                     show_->nameplates()[winner_].emblem, !defeat_},
                    age_ - partingSeconds / 2);

        const Canvas::Layer arriving(canvas,
                                     progress(age_, partingSeconds * 0.8F, partingSeconds + 0.2F));
        if (rank) drawRankChange(canvas, rankSlip, rank->from, rank->to);
        drawPanel(canvas, layout_.plate);
        drawTallies(canvas, layout_.tallies, shown_, easeOut(progress(age_, partingSeconds, 1.8F)));
        controls_.draw(canvas);
    }

private:
    void layOut() override {
        layout_ = layout::GameOver(page_.screen);
        moveBoards();
        const Rect& middleRow = layout_.review;
        addMainButton("rematch", layout_.rematch, {tr("Rematch"), "rotate"},
                      [this] { startMatch(context_, record_.setup.rematch(), {series_.bestOf}); });
        addButton("debrief", middleRow.column(0, 2, theme::gap), {tr("Debrief"), "crosshair"},
                  [this] { open(debriefScene(context_, record_)); });
        if (viewpoint_.isSpectator()) {
            addButton("keep", middleRow.column(1, 2, theme::gap), {},
                      [this] { kept_ = context_.data.matches.keepReplay(record_); })
                .changing([this](Button::Face& face) {
                    face = {kept_ ? tr("Kept") : tr("Keep replay"), kept_ ? "check" : "history"};
                })
                .enabledWhen([this] { return !kept_; });
        } else {
            addButton("replay", middleRow.column(1, 2, theme::gap), {tr("Replay"), "play"},
                      [this] { open(replayScene(context_, record_)); });
        }
        addButton("menu", layout_.menu, {tr("Menu"), "back"}, [this] { back(); });
        addMuteButton();
    }

    void moveBoards() {
        const float parted =
            context_.settings.reducedMotion ? 1 : easeInOut(progress(age_, 0, partingSeconds));
        show_->moveTo(layout::blend(theatreAtFirst_, layout_.theatre, parted));
    }

    void back() override { showMenu(context_); }

    Record record_;
    ShownBattle shown_;
    std::unique_ptr<BattleShow> show_;
    layout::Theatre theatreAtFirst_;
    layout::GameOver layout_{stage};
    Series series_;
    bool kept_;
    Viewpoint viewpoint_{record_.setup};
    Side winner_;
    /// The only person here has lost.
    bool defeat_;
    std::string headline_;
    float age_ = 0;
};

}  // namespace

std::unique_ptr<Scene> gameOverScene(Context& context, Record record, ShownBattle shown,
                                     std::unique_ptr<BattleShow> show, Series series, bool kept) {
    return std::make_unique<GameOverScene>(context, std::move(record), std::move(shown),
                                           std::move(show), series, kept);
}

}  // namespace battleship
