#pragma once

#include <cstddef>
#include <optional>

#include "engine/session/series.hpp"
#include "game/present/deployment/fleet_draft.hpp"
#include "game/present/remote/hosted_match.hpp"
#include "game/present/remote/joined_match.hpp"
#include "game/present/session/programme.hpp"
#include "game/present/settings/rules_draft.hpp"
#include "game/scenes/framework/scene.hpp"
#include "game/view/battle/battle_show.hpp"

namespace battleship {

// Every screen. Each is a subclass of Scene, in the file of its name. A replay is a viewer, and the
// two lobbies share a file.

// In menus/.
std::unique_ptr<Scene> menuScene(Context& context);
std::unique_ptr<Scene> helpScene(Context& context);
std::unique_ptr<Scene> settingsScene(Context& context);
std::unique_ptr<Scene> serviceScene(Context& context);
/// The chart, open at `mission` or else at the one to play next. There must be a mission.
std::unique_ptr<Scene> campaignScene(Context& context, const Mission* mission = nullptr);
std::unique_ptr<Scene> dailyHuntScene(Context& context);
/// Where the levels and the rule set for a match are chosen or, with no mode, for a tournament.
std::unique_ptr<Scene> matchSetupScene(Context& context, std::optional<Mode> mode);
/// A setting that holds a rule set's id, and the screen on which it is chosen.
struct RulesChoice {
    std::string Settings::*setting;
    std::function<std::unique_ptr<Scene>(Context&)> screen;
};
/// Where a rule set is made or changed. Once kept, it is the one chosen.
std::unique_ptr<Scene> customRulesScene(Context& context, RulesChoice choice, RulesDraft draft);
/// Lists the replays or the unfinished matches. Only the page in view is read from disk.
std::unique_ptr<Scene> matchListScene(Context& context, MatchStore::Shelf shelf);

// In match/.
/// Where the person whose turn it is places a fleet for the match in play.
std::unique_ptr<Scene> deploymentScene(Context& context);
/// Hides the scene beneath it altogether while two people change places.
std::unique_ptr<Scene> handoverScene(Context& context);
/// The battle of the match in play, with at least one side played from this screen.
std::unique_ptr<Scene> battleScene(Context& context);
/// `surrender` gives up for `side`, and is empty where nobody can.
std::unique_ptr<Scene> pauseScene(Context& context, const Setup& setup, Side side,
                                  const std::function<void()>& surrender);
/// Shows a match and the thinking behind it: two computers as they fight, or a finished record.
std::unique_ptr<Scene> viewerScene(Context& context, const std::shared_ptr<LiveMatch>& match,
                                   Programme programme);
/// Of a match by itself, in full.
std::unique_ptr<Scene> replayScene(Context& context, const Record& record);
/// The boards draw apart, with both fleets revealed, and the verdict rises between them.
std::unique_ptr<Scene> gameOverScene(Context& context, Record record, ShownBattle shown,
                                     std::unique_ptr<BattleShow> show, Series series = {});
/// Goes over a finished match shot by shot, on the board as it stood.
std::unique_ptr<Scene> debriefScene(Context& context, Record record);

/// What the formations screen may ask of the deployment beneath it.
struct DeploymentActions {
    std::function<void(const Fleet&, const std::string& name)> adopt;
    std::function<void(const std::filesystem::path&)> importFile;
};
/// The player's named formations and the built-in ones, with the way to placement files.
std::unique_ptr<Scene> formationsScene(Context& context, const Setup& setup,
                                       const FleetDraft& draft, DeploymentActions actions);
/// Asks for a name, and keeps the fleet under it.
std::unique_ptr<Scene> saveFormationScene(Context& context, const SharedRules& rules, Side side,
                                          const Fleet& fleet,
                                          std::function<void(const std::string&)> onSaved);

enum class FilePurpose { Import, Export };
/// Returns whether the file was dealt with. If not, the list stays open.
using UseFile = std::function<bool(const std::filesystem::path&)>;
/// A list of folders and placement files, and a field for a path, to import one or to export one.
std::unique_ptr<Scene> fileScene(Context& context, FilePurpose purpose,
                                 const std::string& suggestedName, UseFile use);

// In tournament/, for the one that is being followed.
/// The winner of the tie that was `justDecided` is seen to move up.
std::unique_ptr<Scene> bracketScene(Context& context, std::optional<std::size_t> justDecided = {});

/// How a tie's screen has been come to.
enum class TieEntrance { FromBracket, FromPlay, Skipping };

/// Introduces a tie that is paired, or gives its result.
std::unique_ptr<Scene> tieScene(Context& context, std::size_t tie, TieEntrance entrance);
std::unique_ptr<Scene> championScene(Context& context);

// In friends/, for a match between two machines.
std::unique_ptr<Scene> joinScene(Context& context);
std::unique_ptr<Scene> hostScene(Context& context);
/// Where each side waits until the islands have been drawn.
std::unique_ptr<Scene> hostLobbyScene(Context& context, std::shared_ptr<HostedMatch> host);
std::unique_ptr<Scene> guestLobbyScene(Context& context, std::shared_ptr<JoinedMatch> guest);
std::unique_ptr<Scene> chatScene(Context& context);
/// In place of the game-over scene, with what has been proved of the match in play.
std::unique_ptr<Scene> proofScene(Context& context, ShownBattle shown,
                                  std::unique_ptr<BattleShow> show);

}  // namespace battleship
