#include "game/present/input/turn_input.hpp"

#include "engine/ai/hint.hpp"
#include "game/language/translation.hpp"
#include "game/present/input/gestures.hpp"

namespace battleship {

Side TurnInput::player() const {
    const Side turn = driver_.shown().turn;
    return viewpoint_.commands(turn) ? turn : opponent(turn);
}

bool TurnInput::awaitsOrder() const {
    return driver_.hasShownAll() && referee().phase() == Phase::Battle &&
           viewpoint_.commands(referee().turn()) && !driver_.record().unanswered &&
           !driver_.record().isOver();
}

void TurnInput::follow(const Input& input, const PerSide<BoardLayout>& boards) {
    if (input.fromPointer()) cursors_[opponent(player())].handle(input, boards[player()]);
}

TurnInput::Effect TurnInput::handle(const Input& input, const PerSide<BoardLayout>& boards) {
    BoardCursor& cursor = cursors_[player()];
    if (const Effect effect = handleWeapons(input); effect != Effect::Ignored) return effect;
    if (cursor.handle(input, boards[opponent(player())])) return Effect::Used;
    if (!input.is(Input::Kind::Press) && !input.confirms()) return Effect::Ignored;
    // The second half of a double click neither fires nor skips.
    if (input.repeated) return Effect::Used;
    if (!awaitsOrder()) {
        driver_.skip();
        return Effect::Used;
    }
    // A click that was meant to skip, and came a moment too late, must not fire.
    constexpr float reactionSeconds = 0.08F;
    if (waited_ < reactionSeconds && settings_.speed < instantSpeed) return Effect::Used;

    const Effect effect = act(input, boards[player()]);
    cursor.finishTyping();
    return effect;
}

TurnInput::Effect TurnInput::act(const Input& input, const BoardLayout& ownBoard) {
    if (const auto use = aimedWeapon()) return useWeapon(*use);
    if (const auto cell = cursor().cell()) return choose(*cell);
    if (!cursor().typed().empty())
        return refuse(tr("{typed} is not a cell of this grid.", cursor().typed()));
    if (!input.fromPointer()) {
        cursors_[player()].summon(ownBoard.grid());
    } else if (ownBoard.cellAt(input.at)) {
        return refuse(tr("Those are your own waters."));
    }
    return Effect::Used;
}

TurnInput::Effect TurnInput::choose(Cell cell) {
    if (seat().unaim(cell)) return Effect::Marked;
    if (const Ruling aimed = seat().aim(cell, referee()); !aimed) {
        const bool full = aimed.error().reason == Refusal::Reason::WrongShotCount;
        return refuse(full ? tr("The salvo is full. Unmark a cell, or fire.")
                           : sentence(describe(aimed.error(), settings_.notation)));
    }
    if (isSalvo()) return Effect::Marked;
    fire();
    return Effect::Used;
}

TurnInput::Effect TurnInput::handleWeapons(const Input& input) {
    const std::vector<Weapon>& weapons = referee().rules().weapons[player()];
    if (weapons.empty()) return Effect::Ignored;

    const std::size_t digit = input.shortcut() - U'1';
    if (digit < weapons.size() && digitsChooseWeapons() &&
        !cursor().expects(input.shortcut(), referee().rules().grid))
        return input.repeated ? Effect::Used : toggle(weapons[digit]);
    if (input.is('w') && !input.repeated && awaitsOrder()) return takeNextWeapon();
    if (hand_.weapon() == nullptr) return Effect::Ignored;
    if (asksToRotate(input) && hand_.canTurn()) {
        hand_.turn();
        return Effect::Marked;
    }
    return input.is(Key::Escape) ? toggle(*hand_.weapon()) : Effect::Ignored;
}

TurnInput::Effect TurnInput::toggle(const Weapon& weapon) {
    if (!awaitsOrder()) {
        driver_.skip();
        return Effect::Used;
    }
    if (hand_.weapon() == &weapon) {
        hand_.putAway();
        return Effect::Marked;
    }
    if (const Ruling usable = referee().checkWeapon(weapon); !usable)
        return refuse(sentence(describe(usable.error())));
    hand_.take(&weapon);
    refusal_.clear();
    return Effect::Armed;
}

/// After the last that can be used comes the plain shot.
TurnInput::Effect TurnInput::takeNextWeapon() {
    bool passed = hand_.weapon() == nullptr;
    for (const Weapon& weapon : referee().rules().weapons[player()]) {
        if (passed && referee().checkWeapon(weapon)) return toggle(weapon);
        passed = passed || &weapon == hand_.weapon();
    }
    return hand_.weapon() != nullptr ? toggle(*hand_.weapon())
                                     : refuse(tr("No weapon can be used now."));
}

std::optional<WeaponUse> TurnInput::aimedWeapon() const {
    if (hand_.weapon() == nullptr || !cursor().cell()) return std::nullopt;
    return hand_.aimedAt(*cursor().cell(), referee().seenBy(player()));
}

std::string TurnInput::obstacle() const {
    const auto use = aimedWeapon();
    if (!use || !hand_.stopsShort(*use, *cursor().cell(), referee().seenBy(player()))) return "";
    return tr("Land is in the way. Turn it, or aim elsewhere.");
}

TurnInput::Effect TurnInput::useWeapon(const WeaponUse& use) {
    if (!obstacle().empty()) return refuse(obstacle());
    if (const Ruling legal = seat().use(use, referee()); !legal)
        return refuse(sentence(describe(legal.error(), settings_.notation)));
    sendOrder();
    return Effect::Used;
}

bool TurnInput::hintIsForHand() const {
    const std::optional<Hint>& hint = driver_.record().hint;
    return hint && hint->weapon && hand_.weapon() != nullptr &&
           hand_.weapon()->id == hint->weapon->weapon;
}

std::optional<Cell> TurnInput::hintedCell() const {
    const std::optional<Hint>& hint = driver_.record().hint;
    if (!hint) return std::nullopt;
    return hintIsForHand() ? hint->weapon->at : hint->cell;
}

TurnInput::Effect TurnInput::refuse(std::string reason) {
    refusal_ = std::move(reason);
    refusalAge_.restart();
    return Effect::Refused;
}

void TurnInput::fire() {
    seat().fire();
    sendOrder();
}

void TurnInput::sendOrder() {
    comingHint_ = {};
    hand_.putAway();
    driver_.catchUp();
}

void TurnInput::surrender(Side side) {
    // A shell that is still in the air may have ended the match already, and then nothing follows.
    driver_.match().session().person(side)->surrender();
    sendOrder();
    driver_.skip();
}

void TurnInput::askForHint(Worker& analyst) {
    if (leftToMark() == 0 || awaitsHint() || driver_.record().proof) return;
    comingHint_ = analyst.submit(
        [seen = referee().seenBy(player()), allowance = referee().allowance(), aimed = marked(),
         inHand = hand_.weapon()] { return hintFor(seen, allowance, aimed, inHand); });
}

void TurnInput::update(float seconds) {
    if (isReady(comingHint_)) {
        const Hint hint = comingHint_.get();
        driver_.match().noteHint(hint);
        if (const auto& use = hint.weapon) {
            hand_.take(&referee().seenBy(player()).weaponOf(*use), use->direction);
            cursors_[player()].finishTyping();
            cursors_[player()].moveTo(use->at);
        }
    }
    waited_ = awaitsOrder() ? waited_ + seconds : 0;
    // A refusal must not outlast its turn, so it ages faster while no order is awaited.
    refusalAge_.follow(true, awaitsOrder() ? seconds : seconds * 10);
}

}  // namespace battleship
