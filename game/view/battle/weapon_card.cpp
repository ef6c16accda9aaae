#include "game/view/battle/weapon_card.hpp"

#include <algorithm>
#include <utility>

#include "game/language/translation.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/weapon_words.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/sprites.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/paint/weapon_art.hpp"

namespace battleship {

WeaponCard::WeaponCard(const Rect& area, const ShownBattle& shown, const TurnInput& input,
                       Side side, std::size_t place, std::function<void()> choose)
    : Widget(area),
      shown_(shown),
      input_(input),
      side_(side),
      place_(place),
      choose_(std::move(choose)) {
    shownWhen([this] { return input_.player() == side_; });
    withTip(tr("{weapon}: {effect}", trConfig(weapon_.name), effectOf(weapon_)));
}

/// Between its side's orders the referee may be ahead of the screen, and would give a result away.
bool WeaponCard::isReady() const {
    if (input_.awaitsOrder() && shown_.turn == side_)
        return input_.referee().checkWeapon(weapon_).has_value();
    return shown_.canPayFor(side_, weapon_);
}

std::string WeaponCard::status(bool brief) const {
    const int lacking = weapon_.cost - shown_.supply[side_];
    if (isLost()) return tr("Lost");
    const SupplyRules& supply = shown_.rules().supply;
    if (lacking > 0 && supply.perTurn + supply.perHitTaken == 0) return tr("Too costly");
    if (lacking > 0)
        return brief ? tr("{supply} short", lacking) : tr("Needs {supply} more", lacking);
    if (!isReady()) return tr("Next turn");
    return input_.hand().weapon() == &weapon_ ? tr("Aiming") : tr("Ready");
}

void WeaponCard::update(float seconds) {
    ready_.follow(isReady(), seconds);
    held_.follow(input_.hand().weapon() == &weapon_, seconds);
}

void WeaponCard::drawCost(Canvas& canvas, Rect row, Colour colour) const {
    drawIcon(canvas, "supply", row.cutLeft(13, 3).centre(), 13, colour);
    canvas.text(std::to_string(weapon_.cost), row.cutLeft(22).at(0, 0.5F),
                theme::figures.sized(13).in(colour));
    if (weapon_.cost == 0) return;
    const float share = toFloat(weapon_.cost) / toFloat(shown_.rules().supply.most);
    drawSupplyPips(canvas, row.inset(0, row.height / 4).leftPart(row.width * share), weapon_.cost,
                   toFloat(shown_.supply[side_]), colour);
}

void WeaponCard::draw(Canvas& canvas) const {
    const bool lost = isLost();
    const float ready = ready_.value();
    const float held = held_.value();
    const Rect plate = area().moved({0, press.value()});
    const Colour paint = mix(theme::steel, theme::slate, ready).dimmed(1 + 0.22F * hover.value());
    if (held > 0) drawHalo(canvas, plate, theme::corner, 10, theme::brightBrass.faded(0.7F * held));
    drawKey(canvas, plate, mix(paint, theme::brass, 0.22F * held));
    strokeRounded(canvas, plate, theme::corner,
                  theme::brightBrass.faded(ready * (0.7F + 0.3F * held)), 1 + held);

    Rect inside = plate.inset(7, 7);
    const Rect cost = inside.cutBottom(std::min(14.0F, plate.height / 5), 2);
    const Colour brass = mix(theme::mist, theme::brightBrass, ready).faded(lost ? 0.35F : 1);
    if (lost) {
        const std::string cause =
            tr("{ship} sunk", trConfig(shown_.rules().classOf(side_, weapon_.ship).name));
        const TextStyle warning = theme::note.sized(12).in(theme::bad);
        drawInside(canvas, fits(canvas, cause, cost.width, warning) ? cause : tr("Sunk"), cost,
                   warning);
    } else {
        drawCost(canvas, cost, brass);
    }

    const Rect emblem = inside.cutLeft(std::min(42.0F, inside.height), 4);
    drawWeaponEmblem(canvas, spectacleOf(weapon_, shown_.rules(), side_), emblem.centre(),
                     emblem.width, theme::white.dimmed(mix(0.6F, 1, ready)).faded(lost ? 0.4F : 1));
    if (lost) drawIcon(canvas, "close", emblem.centre(), emblem.width * 0.7F, theme::bad);
    drawInside(canvas, trConfig(weapon_.name), inside.cutTop(inside.height * 0.34F),
               theme::label.sized(15).in(mix(theme::mist, theme::foam, ready)));
    const TextStyle style = theme::note.sized(12).in(lost ? theme::bad : brass);
    drawInside(canvas, status(!fits(canvas, status(false), inside.width, style)), inside, style);
    if (!input_.digitsChooseWeapons() || lost) return;
    const Rect key = Rect::around(plate.at(0, 0) + Vec2{10, 10}, {15, 15});
    fillRounded(canvas, key, 3, theme::abyss);
    strokeRounded(canvas, key, 3, theme::foam.faded(0.3F));
    canvas.text(std::to_string(place_ + 1), key.centre(),
                theme::label.sized(11).centred().in(theme::mist));
}

}  // namespace battleship
