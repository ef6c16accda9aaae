#include "game/present/choices.hpp"

namespace battleship {

SharedRules chosenRules(const Config& config, const Settings& settings) {
    const SharedRules rules = config.findRules(settings.rules);
    return rules ? rules : config.ruleSets.front();
}

const Level& chosenLevel(const Config& config, const Settings& settings, Side side) {
    const Level* level = config.findLevel(side == Side::Blue ? settings.blueLevel : settings.level);
    return level != nullptr ? *level : config.defaultLevel();
}

Setup chosenSetup(const Config& config, const Settings& settings, Mode mode, Seed seed) {
    const PerSide<Level> levels{chosenLevel(config, settings, Side::Blue),
                                chosenLevel(config, settings, Side::Red)};
    return {chosenRules(config, settings), seatsFor(mode, levels), seed};
}

}  // namespace battleship
