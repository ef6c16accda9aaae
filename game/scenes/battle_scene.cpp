#include "game/scenes/battle_scene.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/io/text.hpp"
#include "game/present/layout.hpp"
#include "game/present/wording.hpp"
#include "game/scenes/dialogs.hpp"
#include "game/scenes/game_over_scene.hpp"
#include "game/scenes/pause_scene.hpp"
#include "game/scenes/scene_stack.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/panels/log_panel.hpp"

namespace battleship {

namespace {

constexpr Rect sightPanel{456, 644, 168, 68};
constexpr Rect hintButton{632, 644, 64, 68};

}  // namespace

BattleScene::BattleScene(Context& context, Duel duel)
    : Scene(context, Controls::Keys::AfterTab),
      driver_(std::move(duel), context.config.messages, context.worker,
              [&context](const Record& moved) { context.logbook.keep(moved); }),
      show_(std::make_unique<BattleShow>(setup(), driver_.shown(), context.settings,
                                         context.speaker)) {
    if (isSalvo()) addFireButton();
    addButton(hintButton, {"Hint"}, [this] { offerHint(); })
        .enabledWhen([this] { return driver_.awaitsPerson() && driver_.marksMissing() > 0; })
        .withTip(rankIsAtStake()
                     ? "Light the likeliest cell, at the cost of this match's rank (the ? key)"
                     : "Light the likeliest cell (the ? key)");
    addButton(layout::pauseButton, {"", "pause"}, [this] { back(); }).withTip("Pause (Esc)");
    addMuteButton();
    show_->plaque.update(0, plaqueContent());
}

void BattleScene::addFireButton() {
    fireButton_ = &addButton(sightPanel, {"", "crosshair", Button::Look::Primary}, [this] {
        driver_.fireMarked();
        controls_.focus(nullptr);
    });
    fireButton_->changing([this](Button::Face& face) {
        face.label = driver_.awaitsPerson() && driver_.marksMissing() > 0
                         ? fmt::format("Mark {} more", driver_.marksMissing())
                         : "Fire salvo";
    });
    fireButton_->enabledWhen(
        [this] { return driver_.awaitsPerson() && driver_.marksMissing() == 0; });
}

/// The button sits beside the guns, so a slip of the mouse must not cost a rank.
void BattleScene::offerHint() {
    const auto ask = [this] { driver_.askForHint(context_.analyst); };
    if (!rankIsAtStake() || driver_.awaitsHint()) return ask();
    confirm(context_, "Take a hint?",
            "A win with a hint earns no rank. After the first, hints are free for this match.",
            "Show me", ask);
}

Side BattleScene::player() const {
    const Side turn = driver_.shown().turn;
    return setup().seats[turn].isPerson() ? turn : opponent(turn);
}

std::string BattleScene::title() const {
    if (!driver_.awaitsPerson()) return "Shots in the air";
    return setup().mode() == Mode::PlayerVsComputer ? "Your turn"
                                                    : commanderName(setup(), player()) + " to fire";
}

Mood BattleScene::mood() const {
    return {.score = {.battle = 1, .climax = driver_.shown().tension()}, .live = true};
}

void BattleScene::back() {
    // The pause screen goes by what has been shown, or it would give away a shell in the air.
    const Side side = player();
    open<PauseScene>(setup(), side, [this, side] { driver_.surrender(side); });
}

bool BattleScene::handle(const Input& input) {
    const Side other = opponent(player());
    if (input.fromPointer()) cursors_[other].handle(input, show_->field.board(player()));
    if (controls_.handle(input) && !input.is(Input::Kind::Move)) return true;
    if (cursors_[player()].handle(input, target())) return true;
    if (input.is('?')) driver_.askForHint(context_.analyst);
    if (!input.is(Input::Kind::Press) && !input.confirms())
        return input.is(Key::Escape) && Scene::handle(input);
    // The second half of a double click neither fires nor skips.
    if (!input.repeated) act(input);
    return true;
}

void BattleScene::act(const Input& input) {
    if (!driver_.awaitsPerson()) {
        driver_.skip();
        return;
    }
    // A click that was meant to skip, and came a moment too late, must not fire.
    constexpr float reactionSeconds = 0.08F;
    if (waited_ < reactionSeconds && context_.settings.speed < instantSpeed) return;

    BoardCursor& cursor = cursors_[player()];
    if (const auto cell = cursor.cell()) {
        const auto refusal = driver_.choose(*cell);
        if (refusal) refuse(explain(*refusal));
        if (!refusal && isSalvo()) context_.speaker.play(Sound::Click, 0);
        if (isSalvo() && !input.fromPointer() && driver_.marksMissing() == 0)
            controls_.focus(fireButton_);
    } else if (!cursor.typed().empty()) {
        refuse(fmt::format("{} is not a cell of this grid.", cursor.typed()));
    } else if (!input.fromPointer()) {
        cursor.summon(target().grid());
    } else if (show_->field.board(player()).cellAt(input.at)) {
        refuse("Those are your own waters.");
    }
    cursor.finishTyping();
}

std::string BattleScene::explain(const Refusal& refusal) const {
    if (refusal.reason == Refusal::Reason::WrongShotCount)
        return "The salvo is full. Unmark a cell, or fire.";
    return sentence(describe(refusal, context_.settings.notation));
}

void BattleScene::refuse(std::string reason) {
    refusal_ = std::move(reason);
    refusalAge_.restart();
    context_.speaker.play(Sound::Refusal, 0);
}

void BattleScene::update(float seconds) {
    if (!std::exchange(started_, true)) context_.speaker.play(Sound::Alarm, 0);
    const Side turnBefore = driver_.shown().turn;
    const float speed = context_.settings.speed;
    const std::vector<Cue> cues = driver_.update(seconds, speed);
    const Aim aim{driver_.awaitsPerson() ? cursors_[player()].cell() : std::nullopt,
                  driver_.marked(), driver_.hint()};
    show_->update(seconds, speed, cues, driver_.shown(), aim);
    radio_.update(seconds, driver_.shown().radio);
    if (driver_.awaitsPerson() && driver_.shown().turn != turnBefore)
        context_.speaker.play(Sound::Ping, 0);
    waited_ = driver_.awaitsPerson() ? waited_ + seconds : 0;

    refusalAge_.follow(true, driver_.awaitsPerson() ? seconds : seconds * 10);
    show_->plaque.update(seconds, plaqueContent());
    Scene::update(seconds);
    if (driver_.shown().winner)
        context_.stack.reset(std::make_unique<GameOverScene>(context_, driver_.duel().record(),
                                                             driver_.shown(), std::move(show_)),
                             SceneStack::Entrance::Cut);
}

TurnPlaque::Content BattleScene::plaqueContent() const {
    const Setup& setup = driver_.duel().setup();
    const ShownBattle& shown = driver_.shown();
    const Side turn = shown.turn;
    if (!setup.seats[turn].isPerson())
        return {
            "ENEMY FIRING",
            cursors_[player()].byKeyboard() ? "Press Enter to skip ahead" : "Click to skip ahead",
            theme::sides[turn], turn};

    const bool alone = setup.mode() == Mode::PlayerVsComputer;
    std::string advice =
        fmt::format("Click a cell on the {} grid to fire", turn == Side::Blue ? "right" : "left");
    if (cursors_[turn].byKeyboard()) advice = "Aim with the arrows or type a cell, then Enter";
    if (!driver_.awaitsPerson()) {
        advice = isSalvo() ? "Salvo away!" : "Shot away!";
    } else if (driver_.hint()) {
        advice = alone ? "The star is the likeliest cell. No rank this match"
                       : "The star is the likeliest cell";
    } else if (isSalvo()) {
        advice = fmt::format("Mark {} on the {} grid, then fire",
                             counted(driver_.duel().shotsDue(), "cell"),
                             turn == Side::Blue ? "right" : "left");
    } else if (!shown.log.empty() && shown.log.back().shooter == turn) {
        advice = "A hit earns another shot. Fire again!";
    }
    const bool refusing = driver_.awaitsPerson() && refusalAge_.linear() < 1;
    return {alone ? "YOUR TURN" : upperCase(commanderName(setup, turn) + " to fire"),
            refusing ? refusal_ : advice, alone ? theme::brass : theme::sides[turn], turn,
            refusing};
}

void BattleScene::draw(Canvas& canvas) const {
    radio_.draw(canvas, layout::radio);
    drawLog(canvas, layout::log, driver_.shown().log, context_.settings.notation);
    show_->draw(canvas, driver_.shown());

    drawSight(canvas);
    controls_.draw(canvas);
}

void BattleScene::drawSight(Canvas& canvas) const {
    const BoardCursor& cursor = cursors_[player()];
    if (isSalvo()) {
        if (!cursor.typed().empty())
            drawTag(canvas, cursor.typed() + "_", sightPanel.at(0.5F, 0) - Vec2{0, 20},
                    theme::brightBrass);
        return;
    }
    drawPanel(canvas, sightPanel);
    std::string reading =
        cursor.cell() ? cellName(*cursor.cell(), context_.settings.notation) : "--";
    if (!cursor.typed().empty()) reading = cursor.typed() + "_";
    canvas.text("TARGET", sightPanel.at(0.5F, 0.24F), theme::caption.centred());
    canvas.text(
        reading, sightPanel.at(0.5F, 0.64F),
        theme::figures.sized(28).centred().in(reading == "--" ? theme::mist : theme::brightBrass));
}

}  // namespace battleship
