#include "game/scenes/framework/game.hpp"

#include "game/present/settings/chosen_weather.hpp"
#include "game/scenes/framework/dialogs.hpp"
#include "game/scenes/framework/flow.hpp"

namespace battleship {

Game::Game(const Services& services, const Opening& opening)
    : context_{services, stack_, {opening.seed, opening.seedChosen}} {
    followLanguageSetting();
    if (opening.notice) context_.notices.post(sentence(*opening.notice));
    if (opening.replay) {
        showReplay(context_, *opening.replay);
    } else if (opening.resume) {
        resumeMatch(context_, *opening.resume);
    } else if (opening.host) {
        const Settings& settings = context_.settings;
        hostMatch(context_, {chosenRules(context_.config, settings, &Settings::networkRules),
                             settings.networkName, *opening.host});
    } else if (opening.join) {
        joinMatch(context_, *opening.join);
    } else if (opening.mode) {
        startMatch(context_, context_.newSetup(*opening.mode));
    } else if (const Mission* mission = context_.config.campaign.find(opening.mission)) {
        startMission(context_, *mission);
    } else {
        showMenu(context_);
        if (opening.daily) startHunt(context_, *opening.daily);
    }
    std::vector<std::string> faults;
    faults.reserve(opening.faults.size());
    for (const Fault& fault : opening.faults) faults.push_back(tr(fault.located()));
    if (!faults.empty())
        showFaults(context_, tr("A file needs mending"),
                   tr("The game will use its defaults until this is put right."), faults);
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
    if (std::exchange(language_, context_.settings.language) == context_.settings.language) return;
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
