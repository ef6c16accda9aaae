#pragma once

#include <string>
#include <vector>

#include "game/present/layout/pages.hpp"
#include "game/scenes/framework/context.hpp"
#include "game/view/widgets/controls.hpp"

namespace battleship {

/// The choices for a new tournament, but for its rules, and the way back into the last one.
class TournamentForm {
public:
    explicit TournamentForm(Context& context) : context_(context) {}

    void addEntrants(Controls& controls, Rect area);
    void addFooter(Controls& controls, Rect area);
    void drawHeading(Canvas& canvas) const;
    /// Asks first, if it would replace an unfinished one.
    void start();

private:
    Context& context_;
    TournamentChoices& choices_ = context_.tournamentChoices;
    Pages pages_{12};
    Rect heading_;
};

}  // namespace battleship
