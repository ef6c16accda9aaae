#pragma once

// Which scene follows which, so that the scenes need not know each other.

#include "engine/duel/duel.hpp"
#include "game/present/series.hpp"
#include "game/scenes/context.hpp"

namespace battleship {

void showMenu(Context& context);
void startMatch(Context& context, const Setup& setup, Series series = {});
/// Carries on with the one unfinished match, or lists them if there are several.
void continueMatch(Context& context);
/// Carries on with the unfinished match of that number, or says at the menu why not.
void resumeMatch(Context& context, int number);
/// Against the computer, with the player's fleet placed at random.
void startQuickBattle(Context& context);
/// Opens a record in the viewer, with the menu behind it.
void showReplay(Context& context, const Record& record);
/// Opens the scene for whatever the duel needs next.
void carryOn(Context& context, Duel duel);

}  // namespace battleship
