#pragma once

// Which scene a match needs next. A scene that only lies on top of another is opened by that one.

#include "engine/session/series.hpp"
#include "game/present/remote/hosted_match.hpp"
#include "game/protocol/invitation.hpp"
#include "game/scenes/framework/context.hpp"

namespace battleship {

/// Lets go of the match in play, and of any link to a friend. It opens no scene.
void closeMatch(Context& context);
void showMenu(Context& context);
void startMatch(Context& context, const Setup& setup, const Series& series = {});
/// Carries on with the one unfinished match or tournament, or lists them if there are several.
void continueMatch(Context& context);
/// Carries on with the unfinished match of that number, or says at the menu why not.
void resumeMatch(Context& context, int number);
/// Against the computer, with the player's fleet placed at random.
void startQuickBattle(Context& context);
void startMission(Context& context, const Mission& mission);
/// Begins that day's hunt, or carries on with it.
void startHunt(Context& context, Day day);
void hostMatch(Context& context, const HostingPlan& plan);
void joinMatch(Context& context, const Invitation& invitation);
/// Opens the scene for whatever the sitting with a friend needs next.
void followSitting(Context& context);
/// Goes to the screen that a match of this kind is chosen on.
void leaveMatch(Context& context, const Setup& setup, const Mission* chosen = nullptr);
/// Plays it, or else says why it cannot be played and returns false.
bool playOrTell(Context& context, const Fallible<Record>& record);
/// Opens a record in the viewer, with the menu behind it.
void showReplay(Context& context, const Record& record);
/// Makes it the match in play, and opens the scene for whatever it needs next.
void playMatch(Context& context, const Record& record, const Series& series = {});
/// Hands in the fleet of the person who is to deploy, and goes on to the next scene.
void deployFleet(Context& context, const Fleet& fleet);

}  // namespace battleship
