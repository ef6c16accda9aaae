#include "game/scenes/briefing_scene.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/present/choices.hpp"
#include "game/present/wording.hpp"
#include "game/scenes/flow.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/panels/card_art.hpp"
#include "game/view/widgets/selector.hpp"

namespace battleship {
namespace {

constexpr int cardsPerPage = 5;
constexpr Rect shelvesArea{48, 96, 1056, 528};
constexpr float shelfTitleHeight = 32;

std::string_view adviceFor(Mode mode) {
    if (mode == Mode::PlayerVsComputer)
        return "Choose your opponent and the rules. The computer never sees your fleet until the "
               "game is over.";
    if (mode == Mode::PlayerVsPlayer)
        return "Take turns at one screen. Neither of you will see the other's fleet.";
    return "Choose a commander for each side and watch, with both fleets in view.";
}

}  // namespace

BriefingScene::BriefingScene(Context& context, Mode mode) : Scene(context), mode_(mode) {
    if (mode == Mode::ComputerVsComputer) {
        addLevels(Side::Blue, shelvesArea.row(0, 3, theme::gap));
        addLevels(Side::Red, shelvesArea.row(1, 3, theme::gap));
        addRuleSets(shelvesArea.row(2, 3, theme::gap));
        const std::vector<std::pair<std::string, int>> lengths{{"One match", 1},
                                                               {"Best of 3", 3},
                                                               {"Best of 5", 5},
                                                               {"Best of 9", 9},
                                                               {"Endless", Series::endless}};
        controls_.add<Selector>(Rect{256, 650, 540, 44}, context.viewer.bestOf, lengths);
    } else if (mode == Mode::PlayerVsComputer) {
        addLevels(Side::Red, shelvesArea.row(0, 2, theme::pad));
        addRuleSets(shelvesArea.row(1, 2, theme::pad));
    } else {
        addRuleSets(shelvesArea.inset(0, 120));
    }
    addButton({48, 648, 160, 48}, {"Back", "back"}, [this] { back(); });
    addMainButton(
        {844, 648, 260, 48},
        {mode == Mode::ComputerVsComputer ? "Watch the battle" : "Deploy fleet", "forward"},
        [this] { startMatch(context_, context_.newSetup(mode_), {context_.viewer.bestOf}); });
    addMuteButton();
}

void BriefingScene::back() {
    showMenu(context_);
}

void BriefingScene::addLevels(Side side, const Rect& area) {
    const std::vector<Level>& levels = context_.config.levels;
    std::vector<Option> options;
    for (const Level& level : levels) {
        const auto insignia = [rank = static_cast<int>(options.size()) + 1](
                                  Canvas& canvas, const Rect& strip, Colour colour) {
            drawInsignia(canvas, strip, rank, colour);
        };
        options.push_back(
            {level.id,
             {level.name, level.description,
              theme::sides[mode_ == Mode::PlayerVsComputer ? Side::Blue : side], insignia}});
    }
    Settings& settings = context_.settings;
    std::string& red = mode_ == Mode::ComputerVsComputer ? settings.redLevel : settings.level;
    std::string& chosen = side == Side::Blue ? settings.blueLevel : red;
    chosen = chosenLevel(context_.config, settings, mode_, side).id;
    addShelf(mode_ == Mode::PlayerVsComputer ? "Difficulty"
                                             : fmt::format("{} commander", colourName(side)),
             area, std::move(options), chosen);
}

void BriefingScene::addRuleSets(const Rect& area) {
    std::vector<Option> options;
    for (const SharedRules& rules : context_.config.ruleSets) {
        options.push_back(
            {rules->id, {rules->name, rules->description, theme::foam, RulesPicture(rules)}});
    }
    std::string& chosen = context_.settings.*rulesChoiceOf(mode_);
    chosen = chosenRules(context_.config, context_.settings, mode_)->id;
    addShelf("Rules", area, std::move(options), chosen);
}

void BriefingScene::addShelf(std::string title, const Rect& area, std::vector<Option> options,
                             std::string& chosenId) {
    Shelf& shelf =
        shelves_.emplace_back(Shelf{std::move(title), area, {cardsPerPage, options.size()}});
    const int count = static_cast<int>(options.size());
    const Rect cards{area.x, area.y + shelfTitleHeight, area.width, area.height - shelfTitleHeight};
    for (int index = 0; index < count; ++index) {
        const std::string& id = options[index].id;
        if (id == chosenId) shelf.pages.page = index / cardsPerPage;
        controls_
            .add<Card>(
                cards.column(index % cardsPerPage, std::clamp(count, 4, cardsPerPage), 12),
                std::move(options[index].face), [&chosenId, id] { return chosenId == id; },
                [&chosenId, id] { chosenId = id; })
            .shownWhen([&shelf, index] { return shelf.pages.shows(index); });
    }
    controls_.add<Pager>(Rect{area.right() - 170, area.y - 2, 170, 28}, shelf.pages);
}

void BriefingScene::draw(Canvas& canvas) const {
    drawScreenTitle(canvas, title(), adviceFor(mode_));
    for (const Shelf& shelf : shelves_) {
        drawSectionTitle(canvas, shelf.title, shelf.area.topLeft() + Vec2{0, 15}, shelf.area.width,
                         theme::foam);
    }
    controls_.draw(canvas);
}

}  // namespace battleship
