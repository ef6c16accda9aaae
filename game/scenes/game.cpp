#include "game/scenes/game.hpp"

#include <cmath>

#include "game/scenes/dialogs.hpp"
#include "game/scenes/flow.hpp"
#include "game/view/ocean/sea.hpp"

namespace battleship {
namespace {

constexpr double doubleClickSeconds = 0.4;
constexpr float doubleClickReach = 6;
/// The sea's clock starts again after this long, before a float grows too coarse for it.
constexpr double seaClockSeconds = 36'000;

}  // namespace

Game::Game(const Services& services, const Opening& opening)
    : context_{services, stack_, opening.seed} {
    if (opening.replay) {
        showReplay(context_, *opening.replay);
    } else if (auto duel = opening.resume ? context_.logbook.resumeLatest() : std::nullopt) {
        carryOn(context_, std::move(*duel));
    } else if (opening.resume) {
        context_.notices.post("There is no saved match to resume.");
        showMenu(context_);
    } else if (opening.mode) {
        startMatch(context_, context_.newSetup(*opening.mode));
    } else {
        showMenu(context_);
    }
    if (!opening.faults.empty()) {
        showFaults(context_, "A file needs mending",
                   "The game will use its defaults until this is put right.", opening.faults);
    }
    stack_.update(0);
}

void Game::handle(Input input) {
    if (input.is(Input::Kind::Press)) {
        input.repeated = time_ - lastPressTime_ < doubleClickSeconds &&
                         (input.at - lastPress_).length() < doubleClickReach;
        lastPress_ = input.at;
        lastPressTime_ = time_;
    }
    if (stack_.handle(input) || input.repeated) return;
    Settings& settings = context_.settings;
    if (input.is(Key::Fullscreen)) settings.fullscreen = !settings.fullscreen;
    if (input.is(Key::Mute) || input.is('m')) settings.muted = !settings.muted;
}

void Game::update(float seconds) {
    time_ += seconds;
    stack_.update(seconds);
    context_.notices.update(seconds);
    light_ = mix(light_, stack_.mood().light, closingShare(seconds, 1.5F));
}

void Game::draw(Canvas& canvas) const {
    drawSea(canvas, toFloat(std::fmod(time_, seaClockSeconds)), light_);
    stack_.draw(canvas);
    context_.notices.draw(canvas);
}

std::string Game::title() const {
    return finished() ? "Battleship" : "Battleship - " + stack_.top()->title();
}

}  // namespace battleship
