#pragma once

#include <functional>
#include <utility>

#include "game/present/input/text_entry.hpp"
#include "game/view/widgets/controls.hpp"

namespace battleship {

/// A slip to type on. It scrolls to keep the caret in view. Enter submits it, and a click selects
/// all of it.
class TextField final : public Widget {
public:
    /// `prompt` is shown while it is empty.
    TextField(const Rect& area, TextEntry& entry, std::string prompt, std::function<void()> submit);

    /// Takes whatever is typed, and the focus with it. Offer it each input before `controls`.
    bool take(const Input& input, Controls& controls);

    /// For a screen with more than one field.
    void showingCaretWhen(Condition condition) { showsCaret_ = std::move(condition); }

    void draw(Canvas& canvas) const override;
    void dragTo(Vec2 point) override;
    void activate() override;
    bool nudge(int direction) override;

private:
    TextEntry& entry_;
    std::string prompt_;
    std::function<void()> submit_;
    Condition showsCaret_ = [] { return true; };
    bool clicked_ = false;
};

}  // namespace battleship
