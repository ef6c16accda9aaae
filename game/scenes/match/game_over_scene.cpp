#include <memory>
#include <string>

#include "engine/text/unicode.hpp"
#include "game/present/session/series.hpp"
#include "game/present/settings/opponents.hpp"
#include "game/present/wording/hunt_words.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/scenes/framework/flow.hpp"
#include "game/scenes/framework/full_screen.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/battle/battle_show.hpp"
#include "game/view/battle/verdict.hpp"
#include "game/view/campaign/hunt_sheet.hpp"
#include "game/view/campaign/orders_panel.hpp"
#include "game/view/campaign/stars.hpp"
#include "game/view/career/earnings_show.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/materials.hpp"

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
        if (!setup_.challenger()) return;
        const auto earned = context.data.profile.earningsOf(record_);
        earnings_.emplace(record_,
                          earned ? honoursFor(record_, *earned, service_, context.config.levels)
                                 : std::vector<Honour>{},
                          context.analyst);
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
        const float before = std::exchange(age_, age_ + seconds);
        for (int star = 0; star < starsInAMission; ++star) {
            const float landing = partingSeconds / 2 + starLandsAt(star);
            if (stars_[star] && before < landing && age_ >= landing)
                context_.speaker.play(Sound::Star, 0);
        }
        if (earnings_) earnings_->update(seconds, context_.speaker);
        moveBoards();
        show_->update(seconds, 1, {}, shown_);
        Scene::update(seconds);
    }

    void draw(Canvas& canvas) const override {
        show_->draw(canvas, shown_, 1 - progress(age_, 0, 0.25F));
        const Colour colour =
            viewpoint_.ownSide() == winner_ ? theme::brightBrass : theme::sides[winner_];
        const Verdict verdict{upperCase(headline_), remark(), colour,
                              show_->nameplates()[winner_].emblem, !defeat_};
        const float entrance = age_ - partingSeconds / 2;
        Rect crest = layout_.crest;
        const Rect score = viewpoint_.isShared()
                               ? crest.cutBottom(54, theme::tight).inset(theme::tight, 1)
                               : Rect{};
        drawVerdict(canvas, layout_.theatre.plaque, verdict, entrance);
        if (isMission()) {
            drawStarsLanding(canvas, crest, stars_, entrance);
        } else {
            drawVictorsCrest(canvas, crest, verdict, entrance);
        }

        const Canvas::Layer arriving(canvas,
                                     progress(age_, partingSeconds * 0.8F, partingSeconds + 0.2F));
        if (viewpoint_.isShared()) drawScore(canvas, score, record_.rematch());
        drawPanel(canvas, layout_.plate);
        drawSummary(canvas);
        if (earnings_) earnings_->draw(canvas, honoursRow_);
        controls_.draw(canvas);
    }

private:
    bool isMission() const { return setup_.origin == Origin::Mission; }

    std::string remark() const {
        const std::string epilogue = adviceAt(Moment::Victory, context_.config.campaign, setup_);
        return defeat_ || epilogue.empty() ? closingRemark(record_, series_, shown_.radio)
                                           : epilogue;
    }

    void drawSummary(Canvas& canvas) const {
        const Rect& sheet = layout_.tallies;
        if (isMission()) {
            drawPaper(canvas, sheet);
            printOrders(canvas, sheet.inset(10, 4), orders_);
        } else if (setup_.hunt && defeat_) {
            drawHuntScore(canvas, sheet, turnsTaken_, setup_.hunt->par);
        } else if (setup_.hunt) {
            drawPaper(canvas, sheet);
            printHuntTrace(canvas, sheet.inset(12), HuntResult::of(record_));
        } else {
            drawTallies(canvas, sheet, shown_, easeOut(progress(age_, partingSeconds, 1.8F)));
        }
    }

    void layOut() override {
        layout_ = layout::GameOver(page_.screen, earnings_.has_value());
        honoursRow_ = layout_.honours;
        moveBoards();
        addFirstChoice();
        addReviews();
        addLastChoice();
        addSuggestion();
        addMuteButton();
    }

    void addFirstChoice() {
        const Rect& place = layout_.rematch;
        if (isMission() && !defeat_) {
            const Mission* next = service_.campaign.nextIn(context_.config.campaign);
            const bool goesOn = next != nullptr && !service_.campaign.hasWon(*next);
            addMainButton("onward", place,
                          goesOn ? Button::Face{.label = tr("Next mission"),
                                                .icon = "forward",
                                                .align = Align::Left,
                                                .detail = trConfig(next->rules->name)}
                                 : Button::Face{tr("To the chart"), "chart"},
                          [this] { back(); });
        } else if (setup_.hunt && !defeat_) {
            const HuntTerms& hunt = *setup_.hunt;
            const auto text = [text = textToShare(hunt.day, HuntResult::of(record_),
                                                  service_.hunts.streakOn(hunt.day),
                                                  hunt.practice)] { return text; };
            controls_.focus(&addCopyButton(place, text, Button::Look::Primary));
        } else {
            addMainButton(
                "rematch", place,
                {setup_.origin == Origin::Skirmish ? tr("Rematch") : tr("Try again"), "rotate"},
                [this] { playAgain(); });
        }
    }

    void addLastChoice() {
        if (isMission() && !defeat_) {
            addButton("rematch", layout_.menu, {tr("Try again"), "rotate"},
                      [this] { playAgain(); });
            return;
        }
        const std::string label = isMission() ? tr("To the chart") : tr("Menu");
        addButton("menu", layout_.menu, {setup_.hunt ? tr("Calendar") : label, "back"},
                  [this] { back(); });
    }

    void addSuggestion() {
        if (!earnings_ || setup_.origin != Origin::Skirmish) return;
        const Level* level = levelToTryNext(context_.config, service_, record_);
        if (level == nullptr) return;
        addButton("next", honoursRow_.cutRight(210, theme::gap),
                  {.label = tr("Try next"),
                   .icon = "forward",
                   .align = Align::Left,
                   .detail = trConfig(level->name)},
                  [this, level] { takeOn(*level); });
    }

    void playAgain() { startMatch(context_, record_.rematch(), {series_.bestOf}); }

    void takeOn(const Level& level) {
        Setup setup = record_.rematch();
        setup.seats[opponent(*setup.challenger())] = {level};
        context_.settings.level = level.id;
        startMatch(context_, setup);
    }

    void addReviews() {
        const Rect& middleRow = layout_.review;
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
    }

    void moveBoards() {
        const float parted =
            context_.settings.reducedMotion ? 1 : easeInOut(progress(age_, 0, partingSeconds));
        show_->moveTo(layout::blend(theatreAtFirst_, layout_.theatre, parted));
    }

    void back() override {
        leaveMatch(context_, setup_,
                   defeat_ ? context_.config.campaign.find(setup_.rules->id) : nullptr);
    }

    Record record_;
    const Setup& setup_ = record_.setup;
    ShownBattle shown_;
    std::unique_ptr<BattleShow> show_;
    layout::Theatre theatreAtFirst_;
    layout::GameOver layout_{stage, false};
    Series series_;
    bool kept_;
    Viewpoint viewpoint_{record_.setup};
    Side winner_;
    /// The only person here has lost.
    bool defeat_;
    std::string headline_;
    ServiceRecord service_ =
        setup_.challenger() ? context_.data.profile.service() : ServiceRecord{};
    Stars stars_ = isMission() ? starsEarnedIn(record_) : Stars{};
    std::vector<OrderLine> orders_ =
        isMission() ? ordersAfter(record_, record_.turns()) : std::vector<OrderLine>{};
    int turnsTaken_ = setup_.hunt ? record_.blueTurnsAfter(record_.turns()) : 0;
    /// For a person who has played the computer.
    std::optional<EarningsShow> earnings_;
    Rect honoursRow_;
    float age_ = 0;
};

}  // namespace

std::unique_ptr<Scene> gameOverScene(Context& context, Record record, ShownBattle shown,
                                     std::unique_ptr<BattleShow> show, Series series, bool kept) {
    return std::make_unique<GameOverScene>(context, std::move(record), std::move(shown),
                                           std::move(show), series, kept);
}

}  // namespace battleship
