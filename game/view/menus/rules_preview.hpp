#pragma once

#include <string>

#include "engine/rules/rules.hpp"
#include "game/media/canvas.hpp"
#include "game/view/ocean/islands.hpp"

namespace battleship {

/// One ocean as a rule set might lay it out, and whether the rule set can be played.
class RulesPreview {
public:
    /// Does nothing if only the name has changed.
    void show(Rules rules);
    bool isPlayable() const { return playable_.has_value(); }
    BoardLayout boardIn(const Rect& area) const;
    /// `otherFault` is told in place of a good verdict, unless it is empty.
    void draw(Canvas& canvas, Rect area, const std::string& otherFault, float time) const;

private:
    Rules rules_;
    Fallible<> playable_;
    Islands islands_{{}, {}};
    Fleet sample_;
    int water_ = 0;
};

}  // namespace battleship
