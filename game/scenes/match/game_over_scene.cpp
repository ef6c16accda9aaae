#include <algorithm>
#include <memory>
#include <string>

#include "engine/session/series.hpp"
#include "game/present/settings/opponents.hpp"
#include "game/present/wording/commanders.hpp"
#include "game/present/wording/hunt_words.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/scenes/framework/flow.hpp"
#include "game/scenes/match/ending_scene.hpp"
#include "game/scenes/match/series_games.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/campaign/hunt_sheet.hpp"
#include "game/view/campaign/orders_panel.hpp"
#include "game/view/campaign/stars.hpp"
#include "game/view/career/earnings_show.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/materials.hpp"

namespace battleship {
namespace {

class GameOverScene final : public EndingScene {
public:
    GameOverScene(Context& context, Record record, ShownBattle shown,
                  std::unique_ptr<BattleShow> show, Series series)
        : EndingScene(context, std::move(record), std::move(shown), std::move(show)),
          series_(std::move(series)) {
        context.speaker.play(isDefeat() ? Sound::Defeat : Sound::Victory, 0);
        if (!setup_.challenger()) return;
        const auto earned = context.data.profile.earningsOf(record_);
        earnings_.emplace(record_,
                          earned ? honoursFor(record_, *earned, service_, context.config.levels)
                                 : std::vector<Honour>{},
                          context.analyst);
    }

    std::string title() const override { return verdictOn(setup_, record_.winner().value()); }

    void update(float seconds) override {
        const float before = entrance();
        EndingScene::update(seconds);
        for (int star = 0; star < starsInAMission; ++star) {
            if (stars_[star] && before < starLandsAt(star) && entrance() >= starLandsAt(star))
                context_.speaker.play(Sound::Star, 0);
        }
        if (earnings_) earnings_->update(seconds, context_.speaker);
    }

    void draw(Canvas& canvas) const override {
        drawFrame(canvas);
        const Verdict said = verdict(remark());
        Rect crest = layout_.crest;
        const Rect score = viewpoint_.isShared() ? placeForScore(crest) : Rect{};
        drawVerdict(canvas, layout_.frame.plaque, said, entrance());
        if (setup_.isMission()) {
            drawStarsLanding(canvas, crest, stars_, entrance());
        } else {
            drawVictorsCrest(canvas, crest, said, entrance());
        }

        const Canvas::Layer arriving(canvas, plateArrival());
        if (viewpoint_.isShared()) drawScore(canvas, score, record_.rematch());
        drawPanel(canvas, layout_.plate);
        drawSummary(canvas);
        if (earnings_) earnings_->draw(canvas, honoursRow_);
        controls_.draw(canvas);
    }

private:
    bool isSeries() const { return series_.games.size() > 1; }

    std::string remark() const {
        const std::string epilogue = adviceAt(Moment::Victory, context_.config.campaign, setup_);
        return isDefeat() || epilogue.empty()
                   ? closingRemark(record_, series_, shown_.radio, context_.config.levels)
                   : epilogue;
    }

    void drawSummary(Canvas& canvas) const {
        const Rect& sheet = layout_.tallies;
        if (setup_.isMission()) {
            drawPaper(canvas, sheet);
            printOrders(canvas, sheet.inset(10, 4), orders_);
        } else if (setup_.hunt && isDefeat()) {
            drawHuntScore(canvas, sheet, turnsTaken_, setup_.hunt->par);
        } else if (setup_.hunt) {
            drawPaper(canvas, sheet);
            printHuntTrace(canvas, sheet.inset(12), HuntResult::of(record_));
        } else {
            drawCountedTallies(canvas, isSeries() ? tr("Game {number}", series_.games.size()) : "");
        }
    }

    void layOut() override {
        layOutFrame(earnings_ || isSeries());
        honoursRow_ = layout_.honours;
        addFirstChoice();
        addReviews();
        addLastChoice();
        addSuggestion();
        if (isSeries()) addGameCards(context_, controls_, layout_.honours, series_.games);
        addMuteButton();
    }

    void addFirstChoice() {
        const Rect& place = layout_.rematch;
        if (setup_.isMission() && !isDefeat()) {
            const Mission* next = service_.campaign.nextIn(context_.config.campaign);
            const bool goesOn = next != nullptr && !service_.campaign.hasWon(*next);
            addMainButton("onward", place,
                          goesOn ? Button::Face{.label = tr("Next mission"),
                                                .icon = "forward",
                                                .align = Align::Left,
                                                .detail = trConfig(next->rules->name)}
                                 : Button::Face{tr("To the chart"), "chart"},
                          [this] { back(); });
        } else if (setup_.hunt && !isDefeat()) {
            const HuntTerms& hunt = *setup_.hunt;
            const auto text = [text = textToShare(hunt.day, HuntResult::of(record_),
                                                  service_.hunts.streakOn(hunt.day),
                                                  hunt.practice)] { return text; };
            controls_.focus(&addCopyButton(place, tr("Copy result"), text, Button::Look::Primary));
        } else {
            addMainButton(
                "rematch", place,
                {setup_.origin == Origin::Skirmish ? tr("Rematch") : tr("Try again"), "rotate"},
                [this] { playAgain(); });
        }
    }

    void addLastChoice() {
        if (setup_.isMission() && !isDefeat()) {
            addButton("rematch", layout_.menu.column(0, 2, theme::gap), {tr("Try again"), "rotate"},
                      [this] { playAgain(); });
            addButton("menu", layout_.menu.column(1, 2, theme::gap), {tr("Menu"), "back"},
                      [this] { showMenu(context_); });
            return;
        }
        const std::string label = setup_.isMission() ? tr("To the chart") : tr("Menu");
        addButton("menu", layout_.menu, {setup_.hunt ? tr("Calendar") : label, "back"},
                  [this] { back(); });
    }

    void addSuggestion() {
        if (!earnings_ || setup_.origin != Origin::Skirmish) return;
        const Level* level = levelToTryNext(context_.config, service_, record_);
        if (level == nullptr) return;
        addButton("next", honoursRow_.cutRight(210, theme::gap),
                  {.label = tr("Next opponent"),
                   .icon = "forward",
                   .align = Align::Left,
                   .detail = billingOf(*level)},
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
        addDebriefButton();
        if (!viewpoint_.isSpectator()) return addReplayButton();
        addButton("keep", layout_.review.column(1, 2, theme::gap), {}, [this] { keepReplays(); })
            .changing([this](Button::Face& face) {
                const std::string offer = isSeries() ? tr("Keep all") : tr("Keep replay");
                face = {kept_ ? tr("Kept") : offer, kept_ ? "check" : "history"};
            })
            .enabledWhen([this] { return !kept_; });
    }

    void keepReplays() {
        kept_ = true;
        for (const Record& game : series_.games)
            kept_ = context_.data.matches.keepReplay(game) && kept_;
    }

    void back() override {
        leaveMatch(context_, setup_,
                   isDefeat() ? context_.config.campaign.find(setup_.rules->id) : nullptr);
    }

    Series series_;
    /// All the games between two computers are among the replays.
    bool kept_ = std::ranges::all_of(series_.games, [this](const Record& game) {
        return context_.data.matches.hasReplayOf(game);
    });
    ServiceRecord service_ =
        setup_.challenger() ? context_.data.profile.service() : ServiceRecord{};
    Stars stars_ = setup_.isMission() ? starsEarnedIn(record_) : Stars{};
    std::vector<OrderLine> orders_ =
        setup_.isMission() ? ordersAfter(record_, record_.turns()) : std::vector<OrderLine>{};
    int turnsTaken_ = setup_.hunt ? record_.blueTurnsAfter(record_.turns()) : 0;
    /// For a person who has played the computer.
    std::optional<EarningsShow> earnings_;
    Rect honoursRow_;
};

}  // namespace

std::unique_ptr<Scene> gameOverScene(Context& context, Record record, ShownBattle shown,
                                     std::unique_ptr<BattleShow> show, Series series) {
    return std::make_unique<GameOverScene>(context, std::move(record), std::move(shown),
                                           std::move(show), std::move(series));
}

}  // namespace battleship
