#include "game/present/settings/tournament_choices.hpp"

#include <algorithm>

#include "game/language/translation.hpp"
#include "game/present/settings/chosen_setup.hpp"

namespace battleship {

std::vector<std::string> TournamentChoices::invited() const {
    return {ticked.end() - std::min<std::ptrdiff_t>(size, std::ssize(ticked)), ticked.end()};
}

void TournamentChoices::toggle(const std::string& id) {
    ticked = invited();
    if (std::erase(ticked, id) == 0) ticked.push_back(id);
}

TournamentPlan TournamentChoices::plan(const Config& config, const Settings& settings) const {
    TournamentPlan plan{.rules = chosenRules(config, settings, Mode::ComputerVsComputer),
                        .size = size,
                        .bestOf = bestOf};
    for (const std::string& id : invited()) plan.invited.push_back(*config.findLevel(id));
    // A program is run only when it has been asked for.
    for (const Level& level : config.levels) {
        if (!level.isOutsideBot()) plan.reserves.push_back(level);
    }
    if (plan.reserves.empty()) plan.reserves.push_back({.id = "reserve", .name = tr("Computer")});
    return plan;
}

}  // namespace battleship
