#include "game/scenes/menus/rules_shelf.hpp"

#include "engine/io/stored/custom_rules_file.hpp"
#include "game/language/translation.hpp"
#include "game/scenes/framework/scene_stack.hpp"
#include "game/view/menus/rules_card.hpp"
#include "game/view/paint/chrome.hpp"

namespace battleship {

void RulesShelf::addTo(Controls& controls, Rect area, const RulesChoice& choice) {
    std::vector<CardShelf::Option> options;
    for (const SharedRules& rules : context_.config.ruleSets) {
        const auto face = [rules](Canvas& canvas, const Rect& sheet, float chosen) {
            printRulesCard(canvas, sheet, *rules, chosen);
        };
        options.push_back({rules->id, {theme::paper, face}});
    }
    const auto chosen = [this, setting = choice.setting] {
        return chosenRules(context_.config, context_.settings, setting);
    };
    std::string& chosenId = context_.settings.*choice.setting;
    chosenId = chosen()->id;
    context_.settings.plainRules = quickRules(context_.config, context_.settings)->id;
    const bool paged = options.size() > CardShelf::cardsPerPage;
    heading_ = area.cutTop(headingHeight, 12);
    const Rect pager = paged ? heading_.cutRight(pagerWidth, theme::gap) : Rect{};
    cards_.addTo(controls, "rules", {area, 0.95F, pager}, std::move(options), chosenId);

    const auto openEditor = [this, chosen, choice](bool afresh) {
        RulesDraft draft(*chosen(), context_.config.standardWeapons);
        if (afresh) draft.startAfresh(context_.config);
        context_.stack.push(customRulesScene(context_, choice, draft));
    };
    controls
        .add<Button>("custom", heading_.cutRight(170, theme::gap),
                     Button::Face{tr("Custom rules"), "plus"}, [=] { openEditor(true); })
        .withTip(tr("Make a new rule set, starting from the one chosen"));
    controls
        .add<Button>("edit", heading_.rightPart(130), Button::Face{tr("Edit"), "settings"},
                     [=] { openEditor(false); })
        .shownWhen([=] { return isCustom(*chosen()); });
}

void RulesShelf::drawHeading(Canvas& canvas) const {
    drawSectionTitle(canvas, tr("Rules"), heading_.at(0, 0.5F), heading_.width, theme::foam);
}

}  // namespace battleship
