#include "game/scenes/tournament/tournament_form.hpp"

#include <algorithm>

#include "game/language/translation.hpp"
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
    pages_.setItemCount(levels.size());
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
                [this, id] { return std::ranges::count(choices_.invited(), id) > 0; },
                [this, id] { choices_.toggle(id); })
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
    const int vacant = choices_.size - static_cast<int>(choices_.invited().size());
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
    const auto makeTheDraw = [this] {
        startTournament(context_, choices_.plan(context_.config, context_.settings));
    };
    const auto last = context_.data.tournament.loadUnfinished();
    if (!last || std::ranges::none_of(last->ties, &Tie::hasBegun)) return makeTheDraw();
    confirm(context_, tr("Start a new tournament?"),
            tr("The last one is not finished, and will be lost with its games."), tr("Start anew"),
            makeTheDraw);
}

}  // namespace battleship
