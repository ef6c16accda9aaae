#include "game/view/battle/weapon_bar.hpp"

#include <algorithm>
#include <utility>

#include "game/language/translation.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/weapon_words.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/weapon_art.hpp"

namespace battleship {
namespace {

/// What a weapon does and how it is aimed.
void drawWeaponBriefing(Canvas& canvas, const Rect& area, const Rules& rules, Side side,
                        const Weapon& weapon) {
    drawPaper(canvas, area, theme::manila);
    Rect words = area.inset(10, 6);
    drawPatternDiagram(canvas, words.cutLeft(words.height, 12).inset(2), weapon,
                       theme::brightBrass);
    drawCentredParagraph(canvas,
                         tr("{weapon}: {effect} {terms}", trConfig(weapon.name), effectOf(weapon),
                            termsOf(weapon, rules, side)),
                         words, theme::printed);
}

void drawSupplyBriefing(Canvas& canvas, const Rect& area, const SupplyRules& supply) {
    drawPaper(canvas, area, theme::manila);
    drawCentredParagraph(
        canvas, supplyRulesOf(supply) + ' ' + tr("Weapons cost supply. A plain shot is free."),
        area.inset(8, 3), theme::note.in(theme::ink));
}

}  // namespace

void WeaponBar::addCards(Controls& controls, const std::function<void(const Weapon&)>& choose) {
    cards_.clear();
    constexpr int fewestRows = 5;
    for (const Side side : bothSides) {
        const std::vector<Weapon>& weapons = shown_.rules().weapons[side];
        const int count = static_cast<int>(weapons.size());
        for (int place = 0; place < count; ++place) {
            cards_.push_back(&controls.add<WeaponCard>(
                "weapon-" + weapons[place].id,
                layout_.weapons.row(place, std::max(count, fewestRows), 6), shown_, input_, side,
                place, [choose, &weapon = weapons[place]] { choose(weapon); }));
        }
    }
}

void WeaponBar::follow(const Input& input) {
    pointsAtSupply_ = input.fromPointer() && shown_.rules().hasWeapons() &&
                      (layout_.supply.contains(input.at) || layout_.enemySupply.contains(input.at));
}

void WeaponBar::update(float seconds) {
    supply_.update(seconds, shown_);
}

bool WeaponBar::hasNewlyReady() {
    const std::size_t ready = std::ranges::count_if(
        cards_, [](const WeaponCard* card) { return card->shown() && card->isReady(); });
    return ready > std::exchange(readyBefore_[input_.player()], ready);
}

void WeaponBar::draw(Canvas& canvas) const {
    const Side own = input_.player();
    const bool shared = input_.isShared();
    if (!shown_.rules().weapons[own].empty()) drawPanel(canvas, layout_.supply);
    supply_.draw(canvas, layout_.supply.inset(theme::gap, 7), shown_, own,
                 shared ? colourName(own) : tr("Supply"),
                 shared ? theme::sides[own] : theme::brightBrass, false);
    if (!shown_.rules().weapons[opponent(own)].empty()) drawPanel(canvas, layout_.enemySupply);
    supply_.draw(canvas, layout_.enemySupply.inset(theme::gap, 5), shown_, opponent(own),
                 shared ? colourName(opponent(own)) : tr("Enemy"), theme::sides[opponent(own)],
                 true);
}

const Weapon* WeaponBar::weaponToExplain() const {
    if (pointsAtSupply_) return nullptr;
    for (const WeaponCard* card : cards_) {
        if (card->shown() && card->hover.linear() > 0.5F) return &card->weapon();
    }
    return input_.hand().weapon();
}

WeaponBar::Briefing WeaponBar::briefing() const {
    constexpr std::size_t shotsBeforeTheRadioIsBack = 3;
    if (weaponToExplain() != nullptr) return Briefing::Weapon;
    const Side own = input_.player();
    const bool isNew = !shown_.rules().weapons[own].empty() &&
                       shown_.oceans[opponent(own)].seen.answerCount() < shotsBeforeTheRadioIsBack;
    return isNew || pointsAtSupply_ ? Briefing::Supply : Briefing::None;
}

void WeaponBar::drawBriefing(Canvas& canvas) const {
    const Rect& slip = layout_.radios.blue;
    if (const Weapon* weapon = weaponToExplain()) {
        drawWeaponBriefing(canvas, slip.leftPart(layout_.log.right() - slip.x), shown_.rules(),
                           input_.player(), *weapon);
    } else if (briefing() == Briefing::Supply) {
        drawSupplyBriefing(canvas, slip, shown_.rules().supply);
    }
}

}  // namespace battleship
