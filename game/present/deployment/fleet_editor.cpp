#include "game/present/deployment/fleet_editor.hpp"

#include <utility>

#include "game/present/input/gestures.hpp"

namespace battleship {
namespace {

/// A release nearer than this to its press is a click, and leaves the ship in the hand.
constexpr float shortestDrag = 10;

}  // namespace

FleetEditor::FleetEditor(SharedRules rules, Side side, const BoardLayout& board, Seed seed)
    : draft_(std::move(rules), side), board_(board), random_(seed) {}

FleetEditor::Effect FleetEditor::handle(const Input& input, std::optional<Slip> slip) {
    if (input.fromPointer()) pointer_ = input.at;
    if (input.is(Input::Kind::Press) || !input.fromPointer()) lastDrop_ = {};
    return cursor_.handle(input, board_) ? Effect::Moved : dispatch(input, slip);
}

FleetEditor::Effect FleetEditor::dispatch(const Input& input, std::optional<Slip> slip) {
    if (input.is(Input::Kind::Press)) return press(slip);
    if (input.is(Input::Kind::Release)) return release(slip.has_value());
    if (asksToRotate(input)) return rotate();
    if (input.confirms()) return enter();
    if (input.is('s')) return shuffle();
    if (input.is('u') || input.is(Key::Undo)) return undo();
    if (input.is(Key::Delete) || input.is(Key::Backspace)) return remove();
    if (input.is(Key::Escape) && draft_.held()) {
        draft_.putBack();
        return Effect::Lifted;
    }
    return Effect::Ignored;
}

FleetEditor::Effect FleetEditor::press(std::optional<Slip> slip) {
    grabbedAt_.reset();
    if (draft_.held() && !slip) return cursor_.cell() ? drop() : Effect::Ignored;
    if (draft_.held() && draft_.held()->ship == slip->ship) return remove();
    if (slip) draft_.pickUp(slip->ship, slip->grip);
    if (const auto cell = cursor_.cell()) draft_.pickUpAt(*cell);
    if (!draft_.held()) return Effect::Ignored;
    grabbedAt_ = pointer_;
    return Effect::Lifted;
}

FleetEditor::Effect FleetEditor::release(bool overDock) {
    const auto grabbedAt = std::exchange(grabbedAt_, std::nullopt);
    if (!draft_.held() || !grabbedAt || (pointer_ - *grabbedAt).length() < shortestDrag)
        return Effect::Ignored;
    if (overDock) return remove();
    const Effect effect = cursor_.cell() ? drop() : Effect::Lifted;
    draft_.putBack();
    return effect;
}

/// Each Enter puts one ship down and takes up the next, so that five place a fleet.
FleetEditor::Effect FleetEditor::enter() {
    if (!cursor_.typed().empty()) {
        if (!cursor_.cell()) return Effect::Refused;
        if (!draft_.shipAt(*cursor_.cell())) fillHandFromDock();
    }
    cursor_.summon(board_.grid());
    if (draft_.held()) {
        const Effect effect = drop();
        fillHandFromDock();
        return effect;
    }
    draft_.pickUpAt(*cursor_.cell());
    fillHandFromDock();
    return draft_.held() ? Effect::Lifted : Effect::Ignored;
}

void FleetEditor::fillHandFromDock() {
    if (draft_.held()) return;
    if (const auto next = draft_.firstInDock()) draft_.pickUp(*next, 0);
}

FleetEditor::Effect FleetEditor::drop() {
    lastDrop_ = draft_.drop(*cursor_.cell());
    return lastDrop_ ? Effect::Placed : Effect::Refused;
}

FleetEditor::Effect FleetEditor::remove() {
    if (const auto cell = cursor_.cell(); cell && !draft_.held()) draft_.pickUpAt(*cell);
    if (!draft_.held()) return Effect::Ignored;
    draft_.returnHeldToDock();
    return Effect::Lifted;
}

FleetEditor::Effect FleetEditor::rotate() {
    if (draft_.held()) {
        draft_.turnHeld();
        return Effect::Lifted;
    }
    const auto cell = cursor_.cell();
    return cell && draft_.shipAt(*cell) ? swingAbout(*cell) : Effect::Ignored;
}

FleetEditor::Effect FleetEditor::rotateLatest() {
    if (draft_.held() || !draft_.lastPlaced()) return rotate();
    const Berth berth = draft_.berthOf(*draft_.lastPlaced()).value();
    return swingAbout(berth.at((berth.length - 1) / 2));
}

FleetEditor::Effect FleetEditor::swingAbout(Cell pivot) {
    draft_.pickUpAt(pivot);
    const FleetDraft::Held first = draft_.held().value();
    const int length = draft_.ships()[first.ship].length;
    const Berth before = draft_.berthOf(first.ship).value();
    // Where she cannot swing about that cell, another part of her may pass through it, or through
    // another of her cells.
    for (int tried = 0; tried < length * length && draft_.held(); ++tried) {
        draft_.pickUp(first.ship, (first.grip + tried) % length);
        draft_.turnHeld();
        lastDrop_ = draft_.drop(before.at((first.grip + tried / length) % length));
    }
    draft_.putBack();
    return lastDrop_ ? Effect::Placed : Effect::Refused;
}

FleetEditor::Effect FleetEditor::shuffle() {
    lastDrop_ = {};
    draft_.shuffle(random_);
    return Effect::Placed;
}

FleetEditor::Effect FleetEditor::undo() {
    lastDrop_ = {};
    draft_.undo();
    return Effect::Lifted;
}

FleetEditor::Effect FleetEditor::clear() {
    lastDrop_ = {};
    draft_.clear();
    return Effect::Lifted;
}

FleetEditor::Effect FleetEditor::adopt(const Fleet& fleet) {
    lastDrop_ = draft_.adopt(fleet);
    return lastDrop_ ? Effect::Placed : Effect::Refused;
}

}  // namespace battleship
