#include <algorithm>
#include <deque>
#include <functional>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "engine/io/stored/custom_rules_file.hpp"
#include "game/present/layout/pages.hpp"
#include "game/present/layout/screen_layout.hpp"
#include "game/present/settings/chosen_setup.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/scenes/framework/flow.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/menus/card_art.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/widgets/card.hpp"
#include "game/view/widgets/pager.hpp"
#include "game/view/widgets/selector.hpp"

namespace battleship {
namespace {

constexpr int cardsPerPage = 6;
constexpr Rect shelvesArea = layout::page.body.topPart(528);
constexpr float shelfTitleHeight = 32;
constexpr float pagerWidth = 170;

std::string adviceFor(Mode mode) {
    if (mode == Mode::PlayerVsComputer)
        return tr(
            "Choose your opponent and the rules. The computer never sees your fleet until the game "
            "is over.");
    if (mode == Mode::PlayerVsPlayer)
        return tr("Take turns at one screen. Neither of you will see the other's fleet.");
    return tr("Choose a commander for each side and watch, with both fleets in view.");
}

class MatchSetupScene final : public Scene {
public:
    MatchSetupScene(Context& context, Mode mode) : Scene(context), mode_(mode) {
        Rect footer = layout::page.footer;
        const Rect start = footer.cutRight(260);
        if (mode == Mode::ComputerVsComputer) {
            addLevels(Side::Blue, shelvesArea.row(0, 3, theme::gap));
            addLevels(Side::Red, shelvesArea.row(1, 3, theme::gap));
            addRuleSets(shelvesArea.row(2, 3, theme::gap));
            const std::vector<std::pair<std::string, int>> lengths{
                {tr("One match"), 1},
                {seriesName(3), 3},
                {seriesName(5), 5},
                {seriesName(9), 9},
                {tr("Endless"), Series::endless}};
            controls_.add<Selector>("series", footer.inset(48, 2), context.viewer.bestOf, lengths);
        } else if (mode == Mode::PlayerVsComputer) {
            addLevels(Side::Red, shelvesArea.row(0, 2, theme::pad));
            addRuleSets(shelvesArea.row(1, 2, theme::pad));
        } else {
            addRuleSets(shelvesArea.inset(0, 120));
        }
        addBackButton();
        addMainButton(
            "start", start,
            {mode == Mode::ComputerVsComputer ? tr("Watch the battle") : tr("Deploy fleet"),
             "forward"},
            [this] { startMatch(context_, context_.newSetup(mode_), {context_.viewer.bestOf}); });
        addMuteButton();
    }

    std::string title() const override { return modeName(mode_); }
    Mood mood() const override { return Mood::forReading(); }

    void draw(Canvas& canvas) const override {
        drawScreenTitle(canvas, title(), adviceFor(mode_));
        for (const Shelf& shelf : shelves_) {
            drawSectionTitle(canvas, shelf.title, shelf.area.topLeft() + Vec2{0, 15},
                             shelf.area.width, theme::foam);
        }
        controls_.draw(canvas);
    }

private:
    struct Option {
        std::string id;
        Card::Face face;
    };
    /// A row of cards, which turns pages if there are more than fit.
    struct Shelf {
        std::string title;
        Rect area;
        Pages pages;
    };

    void back() override { showMenu(context_); }

    void addLevels(Side side, const Rect& area) {
        const std::vector<Level>& levels = context_.config.levels;
        std::vector<Option> options;
        for (const Level& level : levels) {
            const auto insignia = [rank = static_cast<int>(options.size()) + 1](
                                      Canvas& canvas, const Rect& strip, Colour colour) {
                drawInsignia(canvas, strip, rank, colour);
            };
            options.push_back(
                {level.id,
                 {trConfig(level.name), trConfig(level.description),
                  theme::sides[mode_ == Mode::PlayerVsComputer ? Side::Blue : side], insignia}});
        }
        Settings& settings = context_.settings;
        std::string& red = mode_ == Mode::ComputerVsComputer ? settings.redLevel : settings.level;
        std::string& chosen = side == Side::Blue ? settings.blueLevel : red;
        chosen = chosenLevel(context_.config, settings, mode_, side).id;
        addShelf(std::string(sideId(side)),
                 mode_ == Mode::PlayerVsComputer ? tr("Difficulty")
                                                 : tr("{side} commander", colourName(side)),
                 area, std::move(options), chosen);
    }

    void addRuleSets(const Rect& area) {
        std::vector<Option> options;
        for (const SharedRules& rules : context_.config.ruleSets) {
            options.push_back(
                {rules->id,
                 {trConfig(rules->name), descriptionOf(*rules), theme::foam, RulesPicture(rules)}});
        }
        std::string& chosen = context_.settings.*rulesChoiceOf(mode_);
        chosen = chosenRules(context_.config, context_.settings, mode_)->id;
        addShelf("rules", tr("Rules"), area, std::move(options), chosen);
        Rect tools = area.topPart(28).moved({0, -2});
        if (context_.config.ruleSets.size() > cardsPerPage) tools.cutRight(pagerWidth, theme::gap);
        addButton("custom", tools.cutRight(170, theme::gap), {tr("Custom rules"), "plus"}, [this] {
            RulesDraft draft = draftOfChosenRules();
            draft.startAfresh(context_.config);
            open(customRulesScene(context_, mode_, draft));
        }).withTip(tr("Make a new rule set, starting from the one chosen"));
        addButton("edit", tools.rightPart(130), {tr("Edit"), "settings"}, [this] {
            open(customRulesScene(context_, mode_, draftOfChosenRules()));
        }).shownWhen([this] {
            return isCustom(*chosenRules(context_.config, context_.settings, mode_));
        });
    }

    RulesDraft draftOfChosenRules() const {
        return {*chosenRules(context_.config, context_.settings, mode_),
                context_.config.standardWeapons};
    }

    void addShelf(const std::string& id, std::string title, const Rect& area,
                  std::vector<Option> options, std::string& chosenId) {
        Shelf& shelf =
            shelves_.emplace_back(Shelf{std::move(title), area, {cardsPerPage, options.size()}});
        const int count = static_cast<int>(options.size());
        const Rect cards = area.bottomPart(area.height - shelfTitleHeight);
        for (int index = 0; index < count; ++index) {
            const std::string& option = options[index].id;
            if (option == chosenId) shelf.pages.page = index / cardsPerPage;
            controls_
                .add<Card>(
                    fmt::format("{}-{}", id, option),
                    cards.column(index % cardsPerPage, std::clamp(count, 4, cardsPerPage), 12),
                    std::move(options[index].face),
                    [&chosenId, option] { return chosenId == option; },
                    [&chosenId, option] { chosenId = option; })
                .shownWhen([&shelf, index] { return shelf.pages.shows(index); });
        }
        controls_.add<Pager>(id + "-pages", area.rightPart(pagerWidth).topPart(28).moved({0, -2}),
                             shelf.pages);
    }

    Mode mode_;
    std::deque<Shelf> shelves_;
};

}  // namespace

std::unique_ptr<Scene> matchSetupScene(Context& context, Mode mode) {
    return std::make_unique<MatchSetupScene>(context, mode);
}

}  // namespace battleship
