#include "game/scenes/tournament/tournament_form.hpp"

#include <algorithm>

#include "game/language/translation.hpp"
#include "game/present/settings/chosen_setup.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/tournament_words.hpp"
#include "game/scenes/framework/dialogs.hpp"
#include "game/scenes/menus/rules_shelf.hpp"
#include "game/scenes/tournament/tournament_flow.hpp"
#include "game/view/menus/dossier.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/widgets/button.hpp"
#include "game/view/widgets/card.hpp"
#include "game/view/widgets/pager.hpp"
#include "game/view/widgets/selector.hpp"

namespace battleship {

void TournamentForm::addEntrants(Controls& controls, Rect area) {
    const std::vector<Level>& levels = context_.config.levels;
    pages_.holding(levels.size());
    heading_ = area.cutTop(RulesShelf::headingHeight + 4, 8).moved({0, -4});
    const std::vector<std::pair<std::string, int>> sizes{
        {trPlural("{count} commander", "{count} commanders", 4), 4},
        {trPlural("{count} commander", "{count} commanders", 8), 8}};
    controls.add<Selector>("size", heading_.cutRight(308, theme::gap), choices_.size, sizes);
    if (pages_.count() > 1)
        controls.add<Pager>("entrant-pages", heading_.cutRight(RulesShelf::pagerWidth, theme::gap),
                            pages_);

    const std::size_t shown = std::min(levels.size(), pages_.pageSize);
    const layout::Tiles tiles(area, static_cast<int>(shown), 1.3F, 12);
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const std::string& id = levels[index].id;
        const auto print = [dossier = Dossier{levels[index]}](Canvas& canvas, const Rect& sheet,
                                                              float /*chosen*/) {
            dossier.printEntry(canvas, sheet);
        };
        controls
            .add<Card>(
                "entrant-" + id, tiles[static_cast<int>(index % shown)],
                Card::Face{theme::manila, print},
                [this, id] { return std::ranges::count(invited(), id) > 0; },
                [this, id] { toggle(id); })
            .shownWhen([this, index] { return pages_.shows(index); });
    }
}

void TournamentForm::addFooter(Controls& controls, Rect area) {
    if (const auto last = context_.data.tournament.load()) {
        controls.add<Button>(
            "last", area.cutRight(230, theme::pad),
            Button::Face{.label = last->nextTie() ? tr("Continue") : tr("Last tournament"),
                         .icon = "trophy",
                         .align = Align::Left,
                         .detail = standingOf(*last)},
            [this] { continueTournament(context_); });
    }
    const std::vector<std::pair<std::string, int>> lengths{
        {tr("One match"), 1}, {seriesName(3), 3}, {seriesName(5), 5}};
    controls.add<Selector>("series", layout::centred(area, {480, area.height - 4}), choices_.bestOf,
                           lengths);
}

void TournamentForm::drawHeading(Canvas& canvas) const {
    const int vacant = choices_.size - static_cast<int>(invited().size());
    Rect line = heading_;
    drawSectionTitle(canvas, tr("Entrants"), line.cutLeft(150, theme::gap).at(0, 0.5F), 150,
                     theme::foam);
    drawInside(canvas,
               vacant == 0
                   ? tr("The field is full.")
                   : trPlural("Tick whom you want. {count} place will be drawn by lot.",
                              "Tick whom you want. {count} places will be drawn by lot.", vacant),
               line, theme::body.sized(15));
}

void TournamentForm::start() {
    const auto makeTheDraw = [this] { startTournament(context_, plan()); };
    const auto last = context_.data.tournament.loadUnfinished();
    if (!last || std::ranges::none_of(last->ties, &Tie::hasBegun)) return makeTheDraw();
    confirm(context_, tr("Start a new tournament?"),
            tr("The last one is not finished, and will be lost with its games."), tr("Start anew"),
            makeTheDraw);
}

std::vector<std::string> TournamentForm::invited() const {
    const std::vector<std::string>& ticked = choices_.invited;
    return {ticked.end() - std::min<std::ptrdiff_t>(choices_.size, std::ssize(ticked)),
            ticked.end()};
}

void TournamentForm::toggle(const std::string& id) {
    choices_.invited = invited();
    if (std::erase(choices_.invited, id) == 0) choices_.invited.push_back(id);
}

TournamentPlan TournamentForm::plan() const {
    const Config& config = context_.config;
    TournamentPlan plan{.rules = chosenRules(config, context_.settings, Mode::ComputerVsComputer),
                        .size = choices_.size,
                        .bestOf = choices_.bestOf};
    for (const std::string& id : invited()) plan.invited.push_back(*config.findLevel(id));
    // A program is run only when it has been asked for.
    for (const Level& level : config.levels) {
        if (!level.isOutsideBot()) plan.reserves.push_back(level);
    }
    if (plan.reserves.empty()) plan.reserves.push_back({.id = "reserve", .name = tr("Computer")});
    return plan;
}

}  // namespace battleship
