#include "game/scenes/battle_scene.hpp"

#include <fmt/core.h>

#include "game/present/layout.hpp"
#include "game/present/wording.hpp"
#include "game/scenes/game_over_scene.hpp"
#include "game/scenes/pause_scene.hpp"
#include "game/scenes/scene_stack.hpp"
#include "game/view/chrome.hpp"
#include "game/view/text.hpp"

namespace battleship {

BattleScene::BattleScene(Context& context, Duel duel)
    : Scene(context, Controls::Keys::AfterTab),
      show_(std::make_unique<BattleShow>(context, std::move(duel))) {
    if (isSalvo()) {
        BattleDriver& driver = show_->driver;
        fireButton_ =
            &addButton(layout::helm, {"", "crosshair", Button::Look::Primary}, [this, &driver] {
                driver.fireMarked();
                controls_.focus(nullptr);
            });
        fireButton_->changing([&driver](Button::Face& face) {
            face.label = driver.awaitsPerson() && driver.marksMissing() > 0
                             ? fmt::format("Mark {} more", driver.marksMissing())
                             : "Fire salvo";
        });
        fireButton_->enabledWhen(
            [&driver] { return driver.awaitsPerson() && driver.marksMissing() == 0; });
    }
    addButton(layout::pauseButton, {"", "pause"}, [this] { back(); }).withTip("Pause (Esc)");
    addMuteButton();
    show_->plaque.update(0, plaqueContent());
}

Side BattleScene::player() const {
    const Side turn = show_->shown().turn;
    return show_->setup().seats[turn].isPerson() ? turn : opponent(turn);
}

std::string BattleScene::title() const {
    if (!show_->driver.awaitsPerson()) return "Shots in the air";
    return show_->setup().mode() == Mode::PlayerVsComputer
               ? "Your turn"
               : commanderName(show_->setup(), player()) + " to fire";
}

Mood BattleScene::mood() const {
    return {.score = {.battle = 1, .climax = show_->shown().tension()}, .live = true};
}

void BattleScene::back() {
    const Side side =
        show_->setup().mode() == Mode::PlayerVsPlayer ? show_->driver.duel().turn() : player();
    std::function<void()> surrender;
    if (show_->driver.duel().phase() == Phase::Battle)
        surrender = [this, side] { show_->driver.surrender(side); };
    open<PauseScene>(show_->setup(), side, surrender);
}

bool BattleScene::handle(const Input& input) {
    const Side other = opponent(player());
    if (input.fromPointer()) cursors_[other].handle(input, show_->field.board(player()));
    if (controls_.handle(input) && !input.is(Input::Kind::Move)) return true;
    if (cursors_[player()].handle(input, target())) return true;
    if (!input.is(Input::Kind::Press) && !input.confirms())
        return input.is(Key::Escape) && Scene::handle(input);
    // The second half of a double click neither fires nor skips.
    if (!input.repeated) act(input);
    return true;
}

void BattleScene::act(const Input& input) {
    BattleDriver& driver = show_->driver;
    if (!driver.awaitsPerson()) {
        driver.skip();
        return;
    }
    // A click that was meant to skip, and came a moment too late, must not fire.
    constexpr float reactionSeconds = 0.08F;
    if (waited_ < reactionSeconds && context_.settings.speed < instantSpeed) return;

    BoardCursor& cursor = cursors_[player()];
    if (const auto cell = cursor.cell()) {
        const auto refusal = driver.choose(*cell);
        const bool salvoIsFull = refusal && refusal->reason == Refusal::Reason::WrongShotCount;
        if (refusal)
            refuse(salvoIsFull ? "The salvo is full. Unmark a cell, or fire."
                               : sentence(describe(*refusal, context_.settings.notation)));
        if (!refusal && isSalvo()) context_.speaker.play(Sound::Click, 0);
        if (isSalvo() && !input.fromPointer() && driver.marksMissing() == 0)
            controls_.focus(fireButton_);
    } else if (!cursor.typed().empty()) {
        refuse(fmt::format("{} is not a cell of this grid.", cursor.typed()));
    } else if (!input.fromPointer()) {
        cursor.summon(target().grid());
    } else if (show_->field.board(player()).cellAt(input.at)) {
        refuse("Those are your own waters. Fire at the other grid.");
    }
    cursor.finishTyping();
}

void BattleScene::refuse(std::string reason) {
    refusal_ = std::move(reason);
    refusalAge_.restart();
    context_.speaker.play(Sound::Refusal, 0);
}

void BattleScene::update(float seconds) {
    if (!std::exchange(started_, true)) context_.speaker.play(Sound::Alarm, 0);
    const BattleDriver& driver = show_->driver;
    const Side turnBefore = show_->shown().turn;
    const Aim aim = driver.awaitsPerson() ? Aim{cursors_[player()].cell(), driver.marked()} : Aim{};
    show_->update(seconds, context_.settings.speed, aim);
    if (driver.awaitsPerson() && show_->shown().turn != turnBefore)
        context_.speaker.play(Sound::Ping, 0);
    waited_ = driver.awaitsPerson() ? waited_ + seconds : 0;

    refusalAge_.follow(true, driver.awaitsPerson() ? seconds : seconds * 10);
    show_->plaque.update(seconds, plaqueContent());
    Scene::update(seconds);
    if (show_->shown().winner)
        context_.stack.reset(std::make_unique<GameOverScene>(context_, std::move(show_)),
                             SceneStack::Entrance::Cut);
}

TurnPlaque::Content BattleScene::plaqueContent() const {
    const Setup& setup = show_->setup();
    const ShownBattle& shown = show_->shown();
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
    if (!show_->driver.awaitsPerson()) {
        advice = isSalvo() ? "Salvo away!" : "Shot away!";
    } else if (isSalvo()) {
        advice = fmt::format("Mark {} on the {} grid, then fire",
                             counted(show_->driver.duel().shotsDue(), "cell"),
                             turn == Side::Blue ? "right" : "left");
    } else if (!shown.log.empty() && shown.log.back().shooter == turn) {
        advice = "A hit earns another shot. Fire again!";
    }
    return {alone ? "YOUR TURN" : upperCase(commanderName(setup, turn) + " to fire"), advice,
            alone ? theme::brass : theme::sides[turn], turn};
}

void BattleScene::draw(Canvas& canvas) const {
    show_->draw(canvas);

    drawSight(canvas);
    controls_.draw(canvas);
    const Canvas::Layer fading(canvas, 1 - progress(refusalAge_.linear(), 0.85F, 1));
    if (refusalAge_.linear() < 1)
        drawTag(canvas, refusal_, layout::turnPlaque.at(0.5F, 0.85F), theme::bad);
}

void BattleScene::drawSight(Canvas& canvas) const {
    const BoardCursor& cursor = cursors_[player()];
    if (isSalvo()) {
        if (!cursor.typed().empty())
            drawTag(canvas, cursor.typed() + "_", layout::helm.at(0.5F, 0) - Vec2{0, 20},
                    theme::brightBrass);
        return;
    }
    drawPanel(canvas, layout::helm);
    std::string reading =
        cursor.cell() ? cellName(*cursor.cell(), context_.settings.notation) : "--";
    if (!cursor.typed().empty()) reading = cursor.typed() + "_";
    canvas.text("TARGET", layout::helm.at(0.5F, 0.24F), theme::caption.centred());
    canvas.text(
        reading, layout::helm.at(0.5F, 0.64F),
        theme::figures.sized(28).centred().in(reading == "--" ? theme::mist : theme::brightBrass));
}

}  // namespace battleship
