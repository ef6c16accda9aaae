#include "game/present/input/turn_input.hpp"

#include "engine/ai/odds/odds.hpp"
#include "game/language/translation.hpp"

namespace battleship {

Side TurnInput::player() const {
    const Side turn = driver_.shown().turn;
    return viewpoint_.commands(turn) ? turn : opponent(turn);
}

bool TurnInput::awaitsOrder() const {
    return driver_.hasShownAll() && referee().phase() == Phase::Battle &&
           viewpoint_.commands(referee().turn());
}

void TurnInput::follow(const Input& input, const PerSide<BoardLayout>& boards) {
    if (input.fromPointer()) cursors_[opponent(player())].handle(input, boards[player()]);
}

TurnInput::Effect TurnInput::handle(const Input& input, const PerSide<BoardLayout>& boards) {
    BoardCursor& cursor = cursors_[player()];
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

TurnInput::Effect TurnInput::refuse(std::string reason) {
    refusal_ = std::move(reason);
    refusalAge_.restart();
    return Effect::Refused;
}

void TurnInput::fire() {
    comingHint_ = {};
    seat().fire();
    driver_.catchUp();
}

void TurnInput::surrender(Side side) {
    comingHint_ = {};
    // A shell that is still in the air may have ended the match already, and then nothing follows.
    driver_.match().session().person(side)->surrender();
    driver_.catchUp();
    driver_.skip();
}

void TurnInput::askForHint(Worker& analyst) {
    if (leftToMark() == 0 || awaitsHint()) return;
    comingHint_ = analyst.submit([seen = referee().seenBy(player()), aimed = marked()] {
        return likeliestCell(seen, aimed);
    });
}

void TurnInput::update(float seconds) {
    if (isReady(comingHint_)) driver_.match().noteHint(comingHint_.get());
    waited_ = awaitsOrder() ? waited_ + seconds : 0;
    refusalAge_.follow(true, awaitsOrder() ? seconds : seconds * 10);
}

}  // namespace battleship
