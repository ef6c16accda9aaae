#include "game/present/choices.hpp"

namespace battleship {

SharedRules chosenRules(const Config& config, const Settings& settings) {
    const SharedRules rules = config.findRules(settings.rules);
    return rules ? rules : config.ruleSets.front();
}

const Level& chosenLevel(const Config& config, const Settings& settings, Mode mode, Side side) {
    const bool watched = mode == Mode::ComputerVsComputer && !settings.redLevel.empty();
    const std::string& red = watched ? settings.redLevel : settings.level;
    const Level* level = config.findLevel(side == Side::Blue ? settings.blueLevel : red);
    return level != nullptr ? *level : config.defaultLevel();
}

Setup chosenSetup(const Config& config, const Settings& settings, Mode mode, Seed seed) {
    const PerSide<Level> levels{chosenLevel(config, settings, mode, Side::Blue),
                                chosenLevel(config, settings, mode, Side::Red)};
    return {chosenRules(config, settings), seatsFor(mode, levels), seed};
}

}  // namespace battleship
