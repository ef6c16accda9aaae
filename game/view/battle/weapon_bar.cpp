#include "game/view/battle/weapon_bar.hpp"

#include <algorithm>
#include <utility>

#include "game/language/translation.hpp"
#include "game/present/layout/screen_layout.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/view/paint/chrome.hpp"

namespace battleship {

WeaponBar::WeaponBar(Controls& controls, const ShownBattle& shown, const TurnInput& input,
                     const std::function<void(const Weapon&)>& choose)
    : shown_(shown), input_(input) {
    constexpr int fewestRows = 5;
    for (const Side side : bothSides) {
        const std::vector<Weapon>& weapons = shown.rules().weapons[side];
        const int count = static_cast<int>(weapons.size());
        for (int place = 0; place < count; ++place) {
            cards_.push_back(&controls.add<WeaponCard>(
                "weapon-" + weapons[place].id,
                layout::armedBattle.weapons.row(place, std::max(count, fewestRows), 6), shown,
                input, side, place, [choose, &weapon = weapons[place]] { choose(weapon); }));
        }
    }
}

void WeaponBar::follow(const Input& input) {
    pointsAtSupply_ = input.fromPointer() && shown_.rules().hasWeapons() &&
                      (layout::armedBattle.supply.contains(input.at) ||
                       layout::armedBattle.enemySupply.contains(input.at));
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
    if (!shown_.rules().weapons[own].empty()) drawPanel(canvas, layout::armedBattle.supply);
    supply_.draw(canvas, layout::armedBattle.supply.inset(theme::gap, 7), shown_, own,
                 shared ? colourName(own) : tr("Supply"),
                 shared ? theme::sides[own] : theme::brightBrass, false);
    if (!shown_.rules().weapons[opponent(own)].empty())
        drawPanel(canvas, layout::armedBattle.enemySupply);
    supply_.draw(canvas, layout::armedBattle.enemySupply.inset(theme::gap, 5), shown_,
                 opponent(own), shared ? colourName(opponent(own)) : tr("Enemy"),
                 theme::sides[opponent(own)], true);
}

bool WeaponBar::drawBriefing(Canvas& canvas, const Rect& area) const {
    const Side own = input_.player();
    const Weapon* weapon = input_.hand().weapon();
    for (const WeaponCard* card : cards_) {
        if (card->shown() && card->hover.linear() > 0.5F) weapon = &card->weapon();
    }
    constexpr std::size_t shotsBeforeTheRadioIsBack = 3;
    const bool isNew = !shown_.rules().weapons[own].empty() &&
                       shown_.oceans[opponent(own)].seen.answerCount() < shotsBeforeTheRadioIsBack;
    if (pointsAtSupply_) weapon = nullptr;
    if (weapon == nullptr && !isNew && !pointsAtSupply_) return false;
    drawWeaponBriefing(canvas, area, shown_.rules(), own, weapon);
    return true;
}

}  // namespace battleship
