#include "game/scenes/deployment_scene.hpp"

#include <fmt/format.h>

#include "engine/io/files/safe_write.hpp"
#include "engine/io/system.hpp"
#include "engine/rules/placement.hpp"
#include "game/present/layout.hpp"
#include "game/present/wording.hpp"
#include "game/scenes/dialogs.hpp"
#include "game/scenes/flow.hpp"
#include "game/view/battle_sounds.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/text_fitting.hpp"

namespace battleship {
namespace {

constexpr Rect dock{660, 96, 444, 352};
constexpr Rect adviceArea{660, 456, 444, 64};
constexpr Rect tools{660, 528, 444, 88};

/// "Line 3: ..." for "FILE:3: ...", since the dialog names the file once.
std::vector<std::string> byLine(std::vector<std::string> faults,
                                const std::filesystem::path& file) {
    const std::string prefix = nameOf(file) + ':';
    for (std::string& fault : faults) {
        if (fault.starts_with(prefix) && fault[prefix.size()] != ' ')
            fault.replace(0, prefix.size(), "Line ");
    }
    return faults;
}

}  // namespace

DeploymentScene::DeploymentScene(Context& context, Duel duel)
    : Scene(context, Controls::Keys::AfterTab),
      duel_(std::move(duel)),
      editor_(duel_.setup().rules, duel_.turn(), {duel_.rules().grid, layout::deploymentBoard},
              deriveSeed(duel_.setup().seed, Stream::Shuffle, static_cast<Seed>(duel_.turn()))),
      dockyard_(editor_.draft(), editor_.cursor(), duel_.turn(), editor_.board(), dock),
      pendingFile_(context.files.startingFile(duel_.rules(), duel_.turn())) {
    addTools();
    addButton({660, 636, 140, 48}, {"Menu", "back"}, [this] { back(); });
    confirmButton_ = &addButton({808, 636, 296, 48}, {"Confirm", "check", Button::Look::Primary},
                                [this] { confirmFleet(); });
    confirmButton_->enabledWhen([this] { return editor_.draft().complete(); });
    addMuteButton();
}

void DeploymentScene::addTools() {
    const Draft& draft = editor_.draft();
    const auto addTool = [&](const Rect& area, Button::Face face,
                             FleetEditor::Effect (FleetEditor::*command)()) -> Widget& {
        return addButton(area, std::move(face),
                         [this, command] { respondTo((editor_.*command)()); });
    };
    const Rect upper = tools.row(0, 2, theme::gap);
    addTool(upper.column(0, 4, theme::gap), {"Rotate", "rotate"}, &FleetEditor::rotateLatest)
        .enabledWhen([&] { return draft.held() || draft.lastPlaced(); })
        .withTip("Turn the ship you last moved. Right-click turns any ship");
    addTool(upper.column(1, 4, theme::gap), {"Shuffle", "shuffle"}, &FleetEditor::shuffle)
        .withTip("Place every ship at random (S)");
    addTool(upper.column(2, 4, theme::gap), {"Undo", "undo"}, &FleetEditor::undo)
        .enabledWhen([&] { return draft.canUndo(); })
        .withTip("Take back the last change (U)");
    addTool(upper.column(3, 4, theme::gap), {"Clear", "clear"}, &FleetEditor::clear)
        .enabledWhen([&] { return !draft.fleet().empty(); })
        .withTip("Return every ship to the dock");

    const Rect lower = tools.row(1, 2, theme::gap);
    // Between two people it could give away the other's habits.
    const bool lastFleetFits =
        duel_.setup().mode() == Mode::PlayerVsComputer &&
        !checkFleet(duel_.rules(), duel_.turn(), context_.settings.lastFleet);
    addButton(lower.column(0, 3, theme::gap), {"Last fleet", "history"}, [this] {
        respondTo(editor_.adopt(context_.settings.lastFleet));
    }).enabledWhen([=] {
          return lastFleetFits;
      }).withTip("Deploy as you last did against the computer");
    addButton(lower.column(1, 3, theme::gap), {"Import", "import"}, [this] {
        browse(FileScene::Purpose::Import);
    }).withTip("Deploy from a placement file");
    addButton(lower.column(2, 3, theme::gap), {"Export", "export"}, [this] {
        browse(FileScene::Purpose::Export);
    }).enabledWhen([&] {
          return draft.complete();
      }).withTip("Save this fleet as a placement file");
}

void DeploymentScene::browse(FileScene::Purpose purpose) {
    const Rules& rules = duel_.rules();
    const std::string name = rules.placementFile.empty() || duel_.turn() == Side::Red
                                 ? rules.id + "-fleet"
                                 : nameOf(pathNamed(rules.placementFile).stem());
    open<FileScene>(purpose, name, [this, purpose](const std::filesystem::path& file) {
        if (purpose == FileScene::Purpose::Export) return exportFleet(file);
        pendingFile_ = file;
        return true;
    });
}

void DeploymentScene::importFleet(const std::filesystem::path& file) {
    const auto opponentsFile = context_.files.startingFile(duel_.rules(), opponent(duel_.turn()));
    if (std::error_code ignored;
        opponentsFile && std::filesystem::equivalent(file, *opponentsFile, ignored)) {
        context_.notices.post("That file holds the other player's fleet.");
        return;
    }
    const auto fleet = context_.files.read(file, duel_.rules(), duel_.turn());
    if (!fleet) {
        context_.speaker.play(Sound::Refusal, 0);
        showFaults(context_, "That fleet cannot sail",
                   fmt::format("Mend {} and retry, or deploy another way.", nameOf(file)),
                   byLine(fleet.error(), file), [this, file] { pendingFile_ = file; });
        return;
    }
    respondTo(editor_.adopt(*fleet));
    news_ = "Deployed from " + nameOf(file);
}

bool DeploymentScene::exportFleet(const std::filesystem::path& file) {
    const auto problem = writeSafely(file, placementText(editor_.draft().fleet()));
    if (problem) context_.notices.post(*problem);
    news_ = problem ? "" : "Saved as " + nameOf(file);
    return !problem;
}

bool DeploymentScene::handle(const Input& input) {
    const bool usedByControls = controls_.handle(input);
    if (usedByControls && !input.is(Input::Kind::Move)) return true;
    std::optional<FleetEditor::Slip> slip;
    if (const auto ship = dockyard_.slipAt(input.at))
        slip = {*ship, dockyard_.gripAt(*ship, input.at)};

    const bool pointsAtShip = editor_.cursor().byKeyboard() && editor_.cursor().cell() &&
                              editor_.draft().shipAt(*editor_.cursor().cell());
    if (input.confirms() && editor_.draft().complete() && !pointsAtShip &&
        editor_.cursor().typed().empty()) {
        confirmFleet();
        return true;
    }
    const FleetEditor::Effect effect = editor_.handle(input, slip);
    respondTo(effect);
    if (effect == FleetEditor::Effect::Placed && !input.fromPointer() && !input.is('r') &&
        editor_.draft().complete())
        controls_.focus(confirmButton_);
    return effect != FleetEditor::Effect::Ignored ||
           (input.is(Key::Escape) && Scene::handle(input));
}

void DeploymentScene::respondTo(FleetEditor::Effect effect) {
    using Effect = FleetEditor::Effect;
    const float pan = panAt(editor_.board().water().centre());
    if (effect != Effect::Ignored) news_.clear();
    if (effect == Effect::Lifted) context_.speaker.play(Sound::Lift, pan);
    if (effect == Effect::Placed) context_.speaker.play(Sound::Place, pan);
    if (effect == Effect::Refused) context_.speaker.play(Sound::Refusal, pan);
}

void DeploymentScene::confirmFleet() {
    const Fleet fleet = editor_.draft().fleet();
    Duel next = duel_;
    if (next.deploy(fleet)) return;
    if (duel_.setup().mode() == Mode::PlayerVsComputer) context_.settings.lastFleet = fleet;
    carryOn(context_, std::move(next));
}

void DeploymentScene::back() {
    if (editor_.draft().fleet().empty()) {
        showMenu(context_);
    } else {
        confirm(context_, "Leave the match?",
                "This fleet has not been confirmed, and will be lost.", "Leave",
                [this] { showMenu(context_); });
    }
}

void DeploymentScene::update(float seconds) {
    if (const auto file = std::exchange(pendingFile_, std::nullopt)) importFleet(*file);
    Scene::update(seconds);
    dockyard_.update(seconds, editor_.pointer());
}

std::string DeploymentScene::advice() const {
    const Draft& draft = editor_.draft();
    const bool byKeyboard = editor_.cursor().byKeyboard();
    if (!news_.empty()) return news_;
    if (!editor_.cursor().typed().empty())
        return fmt::format("Typed: {}. Press Enter to place the ship there.",
                           editor_.cursor().typed());
    if (draft.held()) {
        return byKeyboard ? "Arrows move the ship, R turns it and Enter sets it down."
                          : "Set her down on the grid. Right-click, the wheel or R turns her.";
    }
    if (draft.complete())
        return "All on station. Drag a ship to move her, right-click to turn her, or press "
               "Confirm.";
    return byKeyboard ? "Press Enter to take up a ship, or S to place them all at random."
                      : "Drag each ship onto the grid, and right-click to turn her. Or let Shuffle "
                        "place them all.";
}

void DeploymentScene::draw(Canvas& canvas) const {
    const Setup& setup = duel_.setup();
    const Side side = duel_.turn();
    const Notation notation = context_.settings.notation;
    const std::string who = setup.mode() == Mode::PlayerVsPlayer
                                ? commanderName(setup, side)
                                : "Against " + commanderName(setup, opponent(side));
    drawScreenTitle(canvas, fmt::format("Deploy the {} fleet", colourName(side)),
                    fmt::format("{}  ·  {}", who, summaryOf(*setup.rules)));
    dockyard_.draw(canvas, notation);

    drawPanel(canvas, adviceArea);
    const auto& refusal = editor_.refusal();
    const bool refused = refusal && !editor_.draft().held();
    drawCentredParagraph(canvas, refused ? sentence(describe(*refusal, notation)) : advice(),
                         adviceArea.inset(theme::pad, theme::gap),
                         theme::body.sized(15).centred().in(refused ? theme::bad : theme::foam));
    controls_.draw(canvas);
    dockyard_.drawHand(canvas, notation);
}

}  // namespace battleship
