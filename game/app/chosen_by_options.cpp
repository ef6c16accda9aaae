#include "game/app/chosen_by_options.hpp"

#include <random>

#include "game/present/settings/chosen_setup.hpp"

namespace battleship {

Seed entropy() {
    std::random_device device;
    return (Seed{device()} << 32) | device();
}

Seed seedOf(const Options& options) {
    return options.seed.value_or(entropy());
}

SharedRules rulesOf(const Options& options, const Config& config) {
    if (const Mission* mission = config.campaign.find(options.mission)) return mission->rules;
    return chosenRules(config, options.overrides.appliedTo({}),
                       options.mode.value_or(Mode::PlayerVsComputer));
}

}  // namespace battleship
