#pragma once

#include <algorithm>
#include <vector>

#include "game/view/widgets/text_field.hpp"

namespace battleship {

/// The text fields of a screen that has several. Only the one with the focus is typed in, and only
/// that one shows a caret.
class FieldGroup {
public:
    explicit FieldGroup(Controls& controls) : controls_(controls) {}

    /// Call it when the widgets are replaced.
    void clear() { fields_.clear(); }

    TextField& add(std::string_view id, const Rect& area, TextEntry& entry, std::string prompt,
                   std::function<void()> submit) {
        TextField& field =
            controls_.add<TextField>(id, area, entry, std::move(prompt), std::move(submit));
        field.showingCaretWhen([this, &field] { return controls_.focused() == &field; });
        fields_.push_back(&field);
        return field;
    }

    /// True if a field took the input. Offer it each one before the controls.
    bool take(const Input& input) {
        return std::ranges::any_of(fields_, [&](TextField* field) {
            return field->shown() && (input.fromPointer() || controls_.focused() == field) &&
                   field->take(input, controls_);
        });
    }

private:
    Controls& controls_;
    std::vector<TextField*> fields_;
};

}  // namespace battleship
