#pragma once

#include <optional>

#include "game/present/deployment/fleet_draft.hpp"
#include "game/present/input/board_cursor.hpp"

namespace battleship {

/// Works a draft by dragging, by click and click, or by keyboard.
class FleetEditor {
public:
    /// What came of an input, for the scene to make heard.
    enum class Effect { Ignored, Moved, Lifted, Placed, Refused };

    /// The slip of the dock that is under the pointer, and the cell of its ship that is.
    struct Slip {
        std::size_t ship;
        int grip;
    };

    FleetEditor(SharedRules rules, Side side, const BoardLayout& board, Seed seed);

    void moveTo(const Rect& slot) { board_ = {board_.grid(), slot}; }
    Effect handle(const Input& input, std::optional<Slip> slip);
    /// Turns the ship in the hand, or else the one last set down.
    Effect rotateLatest();
    Effect shuffle();
    Effect undo();
    Effect clear();
    Effect adopt(const Fleet& fleet);

    const FleetDraft& draft() const { return draft_; }
    const BoardCursor& cursor() const { return cursor_; }
    const BoardLayout& board() const { return board_; }
    Vec2 pointer() const { return pointer_; }
    /// Holds why the last drop failed, until something else is done.
    const Ruling& lastDrop() const { return lastDrop_; }

private:
    Effect dispatch(const Input& input, std::optional<Slip> slip);
    Effect press(std::optional<Slip> slip);
    Effect release(bool overDock);
    Effect enter();
    void fillHandFromDock();
    /// Turns the ship in the hand, or else the one under the cursor.
    Effect rotate();
    Effect swingAbout(Cell pivot);
    Effect drop();
    Effect remove();

    FleetDraft draft_;
    BoardCursor cursor_;
    BoardLayout board_;
    Random random_;
    Vec2 pointer_;
    /// Where the held ship was picked up, while the button is still down.
    std::optional<Vec2> grabbedAt_;
    Ruling lastDrop_;
};

}  // namespace battleship
