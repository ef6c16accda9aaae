#include "game/present/settings/chosen_setup.hpp"

namespace battleship {

std::string Settings::*rulesChoiceOf(Mode mode) {
    if (mode == Mode::PlayerVsComputer) return &Settings::rules;
    return mode == Mode::PlayerVsPlayer ? &Settings::twoPlayerRules : &Settings::watchedRules;
}

SharedRules chosenRules(const Config& config, const Settings& settings, Mode mode) {
    return chosenRules(config, settings, rulesChoiceOf(mode));
}

SharedRules chosenRules(const Config& config, const Settings& settings,
                        std::string Settings::*choice) {
    const std::string& own = settings.*choice;
    if (own.empty() && choice != &Settings::rules) return quickRules(config, settings);
    const SharedRules rules = config.findRules(own);
    return rules ? rules : config.ruleSets.front();
}

const Level& chosenLevel(const Config& config, const Settings& settings, Mode mode, Side side) {
    const bool watched = mode == Mode::ComputerVsComputer && !settings.redLevel.empty();
    const std::string& red = watched ? settings.redLevel : settings.level;
    const Level* level = config.findLevel(side == Side::Blue ? settings.blueLevel : red);
    return level != nullptr ? *level : config.defaultLevel();
}

Setup chosenSetup(const Config& config, const Settings& settings, Mode mode, StartingSeed seed) {
    const PerSide<Level> levels{chosenLevel(config, settings, mode, Side::Blue),
                                chosenLevel(config, settings, mode, Side::Red)};
    PerSide<SeatSetup> seats = seatsFor(mode, levels);
    if (mode == Mode::PlayerVsPlayer) {
        for (const Side side : bothSides) seats[side].name = settings.playerNames[side];
    }
    return {.rules = chosenRules(config, settings, mode),
            .seats = seats,
            .seed = seed.value,
            .seedChosen = seed.chosen};
}

SharedRules quickRules(const Config& config, const Settings& settings) {
    const SharedRules chosen = chosenRules(config, settings, Mode::PlayerVsComputer);
    const SharedRules plain = config.findRules(settings.plainRules);
    return chosen->hasWeapons() && plain ? plain : chosen;
}

Setup missionSetup(const Config& config, const Mission& mission, StartingSeed seed) {
    Setup setup = mission.setup(*config.findLevel(mission.commander), seed.value);
    setup.seedChosen = seed.chosen;
    return setup;
}

}  // namespace battleship
