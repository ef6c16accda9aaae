#include "game/scenes/framework/game.hpp"

#include "game/present/settings/chosen_weather.hpp"
#include "game/scenes/framework/dialogs.hpp"
#include "game/scenes/framework/flow.hpp"

namespace battleship {
namespace {

void openFirstScene(Context& context, const Opening& opening) {
    if (opening.replay) {
        showReplay(context, *opening.replay);
    } else if (opening.resume) {
        resumeMatch(context, *opening.resume);
    } else if (opening.host) {
        const Settings& settings = context.settings;
        hostMatch(context, {chosenRules(context.config, settings, &Settings::networkRules),
                            settings.networkName, *opening.host});
    } else if (opening.join) {
        joinMatch(context, *opening.join);
    } else if (opening.mode) {
        startMatch(context, context.newSetup(*opening.mode));
    } else if (const Mission* mission = context.config.campaign.find(opening.mission)) {
        startMission(context, *mission);
    } else {
        showMenu(context);
        if (opening.daily) startHunt(context, *opening.daily);
    }
}

void showOpeningFaults(Context& context, const Faults& faults) {
    if (faults.empty()) return;
    std::vector<std::string> lines;
    lines.reserve(faults.size());
    for (const Fault& fault : faults) lines.push_back(tr(fault.located()));
    showFaults(context, tr("A file needs mending"),
               tr("The game will use its defaults until this is put right."), lines);
}

}  // namespace

Game::Game(const Services& services, const Opening& opening)
    : context_{services, stack_, {opening.seed, opening.seedChosen}} {
    followLanguageSetting();
    if (opening.notice) context_.notices.post(sentence(*opening.notice));
    openFirstScene(context_, opening);
    showOpeningFaults(context_, opening.faults);
    stack_.update(0);
    updateWeather(0);
}

Game::~Game() {
    if (context_.remote) context_.remote->leave();
}

void Game::handle(const Input& raw) {
    const Input input = gestures_.interpret(raw);
    if (stack_.handle(input) || input.repeated) return;
    Settings& settings = context_.settings;
    if (input.is(Key::Fullscreen)) settings.fullscreen = !settings.fullscreen;
    if (input.is(Key::Mute) || input.is('m')) settings.muted = !settings.muted;
}

void Game::pollMatch() {
    linkWatch_.poll();
    if (context_.match && !context_.remote) context_.match->poll();
}

bool Game::matchIsLive() const {
    // A friend's order must not wait on a dozing game, even behind a dialog.
    const NetworkMatch* remote = context_.remote.get();
    return stack_.mood().live ||
           (remote != nullptr && remote->isDrawn() && !remote->record().isOver());
}

void Game::update(float seconds) {
    followLanguageSetting();
    gestures_.advance(seconds);
    stack_.update(seconds);
    linkWatch_.update(seconds);
    context_.notices.update(seconds);
    updateWeather(seconds);
}

void Game::followLanguageSetting() {
    if (language_ == context_.settings.language) return;
    language_ = context_.settings.language;
    useLanguage(language_ + ':' + systemLanguages(), context_.files.folders.catalogues());
    stack_.reword();
}

void Game::updateWeather(float seconds) {
    weatherView_.update(seconds, weather(), stack_.mood().light, context_.settings.reducedMotion,
                        context_.speaker);
}

void Game::draw(Canvas& canvas) const {
    weatherView_.drawBeforeScenes(canvas);
    stack_.draw(canvas);
    linkWatch_.draw(canvas);
    context_.notices.draw(canvas);
    weatherView_.drawAfterScenes(canvas);
}

const Weather& Game::weather() const {
    return chosenWeather(context_.config, context_.settings, stack_.mood().match);
}

MusicMix Game::music() const {
    MusicMix music = stack_.mood().music;
    music.ambience = weather().ambience;
    return music;
}

std::string Game::title() const {
    return finished() ? tr("Battleship") : tr("Battleship - {screen}", scene().title());
}

}  // namespace battleship
