#include <string>

#include "engine/io/system.hpp"
#include "engine/rules/placement.hpp"
#include "game/language/translation.hpp"
#include "game/present/deployment/fleet_editor.hpp"
#include "game/present/deployment/formation.hpp"
#include "game/present/layout/screen_layout.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/mission_words.hpp"
#include "game/present/wording/nameplate.hpp"
#include "game/present/wording/rules_words.hpp"
#include "game/scenes/framework/dialogs.hpp"
#include "game/scenes/framework/flow.hpp"
#include "game/scenes/framework/full_screen.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/battle/battle_sounds.hpp"
#include "game/view/deployment/deployment_view.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/materials.hpp"

namespace battleship {
namespace {

class DeploymentScene final : public FullScreen {
public:
    explicit DeploymentScene(Context& context)
        : FullScreen(context, Controls::Keys::AfterTab),
          setup_(context.match->session().setup()),
          side_(Viewpoint(setup_).nextToDeploy(context.match->session().referee()).value()),
          editor_(setup_.rules, side_, {setup_.rules->grid, layout_.board},
                  setup_.fleetSeed(side_)),
          pendingFile_(context.files.startingFile(setup_, side_)) {
        if (pendingFile_ && context.files.isKnownToFriend(*pendingFile_, setup_, side_))
            pendingFile_.reset();
    }

    std::string title() const override { return tr("Deployment"); }
    Mood mood() const override { return {.match = &setup_}; }

    bool handle(const Input& input) override {
        const bool usedByControls = controls_.handle(input);
        if (usedByControls && !input.is(Input::Kind::Move)) return true;

        if (handleChatKey(input)) return true;
        const bool pointsAtShip = editor_.cursor().byKeyboard() && editor_.cursor().cell() &&
                                  editor_.draft().shipAt(*editor_.cursor().cell());
        if (input.confirms() && editor_.draft().complete() && !pointsAtShip &&
            editor_.cursor().typed().empty()) {
            confirmFleet();
            return true;
        }
        const FleetEditor::Effect effect = editor_.handle(input, view_.slipAt(input.at));
        respondTo(effect);
        if (effect == FleetEditor::Effect::Placed && !input.fromPointer() && !input.is('r') &&
            editor_.draft().complete())
            controls_.focus(confirmButton_);
        return effect != FleetEditor::Effect::Ignored ||
               (input.is(Key::Escape) && Scene::handle(input));
    }

    void update(float seconds) override {
        if (const auto file = std::exchange(pendingFile_, std::nullopt)) importFleet(*file);
        Scene::update(seconds);
        view_.update(seconds);
    }

    void draw(Canvas& canvas) const override {
        const Notation notation = context_.settings.notation;
        drawChartTable(canvas, page_.screen.bottomPart(page_.screen.height - page_.topRail.height),
                       editor_.board().frame());
        drawScreenTitle(
            canvas, page_,
            side_ == Side::Blue ? tr("Deploy the Blue fleet") : tr("Deploy the Red fleet"),
            joined({whoPlays(), summaryOf(*setup_.rules)}));
        view_.draw(canvas, notation, news_);
        controls_.draw(canvas);
        view_.drawHand(canvas, notation);
    }

private:
    std::string whoPlays() const {
        if (Viewpoint(setup_).isShared()) return seatName(setup_, side_);
        const Side other = opponent(side_);
        if (!setup_.remoteSide())
            return tr("Against {opponent}",
                      Nameplate(context_.config.levels, setup_, other).billing);
        const std::string name = playerName(setup_, other);
        return joined({match_->session().referee().hasDeployed(other)
                           ? tr("{player} is ready, and waiting for you", name)
                           : tr("{player} is deploying", name),
                       setup_.hasScore() ? scoreOf(setup_) : ""});
    }

    void layOut() override {
        layout_ = layout::Deployment(page_.screen);
        editor_.moveTo(layout_.board);
        view_.settle();
        addEditingTools(layout_.tools.row(0, 2, theme::gap));
        addFormationTools(layout_.tools.row(1, 2, theme::gap));
        addButton("menu", layout_.menu, {setup_.isMission() ? tr("Chart") : tr("Menu"), "back"},
                  [this] { back(); });
        confirmButton_ =
            &addButton("confirm", layout_.confirm, {tr("Confirm"), "check", Button::Look::Primary},
                       [this] { confirmFleet(); });
        confirmButton_->enabledWhen([this] { return editor_.draft().complete(); });
        if (setup_.remoteSide())
            addChatButton(page_.heading.rightPart(120).inset(0, 6).moved({0, -2}));
        addMuteButton();
    }

    void back() override {
        if (editor_.draft().fleet().empty()) {
            leave();
        } else {
            confirm(context_, tr("Leave the match?"),
                    joined({tr("This fleet has not been confirmed, and will be lost."),
                            setup_.remoteSide() ? tr("The match waits under Continue.") : ""},
                           " "),
                    tr("Leave"), [this] { leave(); });
        }
    }

    void leave() { leaveMatch(context_, setup_, context_.config.campaign.find(setup_.rules->id)); }

    void addEditingTools(const Rect& row) {
        const FleetDraft& draft = editor_.draft();
        const auto addTool = [&](const Rect& area, const Button::Face& face,
                                 FleetEditor::Effect (FleetEditor::*command)()) -> Widget& {
            return addButton(face.icon, area, face,
                             [this, command] { respondTo((editor_.*command)()); });
        };
        addTool(row.column(0, 4, theme::gap), {tr("Rotate"), "rotate"}, &FleetEditor::rotateLatest)
            .enabledWhen([&] { return draft.held() || draft.lastPlaced(); })
            .withTip(tr("Turn the ship you last moved. Right-click turns any ship"));
        addTool(row.column(1, 4, theme::gap), {tr("Shuffle"), "shuffle"}, &FleetEditor::shuffle)
            .withTip(tr("Place every ship at random (S)"));
        addTool(row.column(2, 4, theme::gap), {tr("Undo"), "undo"}, &FleetEditor::undo)
            .enabledWhen([&] { return draft.canUndo(); })
            .withTip(tr("Take back the last change (U)"));
        addTool(row.column(3, 4, theme::gap), {tr("Clear"), "clear"}, &FleetEditor::clear)
            .enabledWhen([&] { return !draft.fleet().empty(); })
            .withTip(tr("Return every ship to the dock"));
    }

    void addFormationTools(const Rect& row) {
        // Between two people it could give away the other's habits.
        const bool lastFleetFits = Viewpoint(setup_).ownSide() &&
                                   checkFleet(*setup_.rules, side_, context_.settings.lastFleet);
        addButton("last-fleet", row.column(0, 3, theme::gap), {tr("Last fleet"), "history"},
                  [this] { respondTo(editor_.adopt(context_.settings.lastFleet)); })
            .enabledWhen([=] { return lastFleetFits; })
            .withTip(lastFleetFits || context_.settings.lastFleet.empty() ||
                             !Viewpoint(setup_).ownSide()
                         ? tr("Deploy as you last did")
                         : tr("Your last fleet does not fit this sea or these rules"));
        addButton("formations", row.column(1, 3, theme::gap), {tr("Formations"), "folder"}, [this] {
            showFormations();
        }).withTip(tr("Deploy in a named formation, or from a file"));
        addButton("save-formation", row.column(2, 3, theme::gap), {tr("Save"), "star"}, [this] {
            saveFormation();
        }).enabledWhen([this] {
              return editor_.draft().complete();
          }).withTip(tr("Keep this fleet as a named formation"));
    }

    void importFleet(const std::filesystem::path& file) {
        if (context_.files.isStartingFile(file, setup_, opponent(side_))) {
            context_.notices.post(tr("That file holds the other player's fleet."));
            return;
        }
        const auto fleet = context_.files.read(file, *setup_.rules, side_);
        if (!fleet) {
            context_.speaker.play(Sound::Refusal, 0);
            showFaults(context_, tr("That fleet cannot sail"),
                       tr("Mend {file} and retry, or deploy another way.", nameOf(file)),
                       faultsByLine(fleet.error()), [this, file] { pendingFile_ = file; });
            return;
        }
        respondTo(editor_.adopt(*fleet));
        news_ = context_.files.isKnownToFriend(file, setup_, side_)
                    ? tr("Your friend may know this fleet. Move it, or Shuffle.")
                    : tr("Deployed from {file}", nameOf(file));
    }

    void showFormations() {
        const auto adopt = [this](const Fleet& fleet, const std::string& name) {
            respondTo(editor_.adopt(fleet));
            news_ = tr("Deployed in {formation}", name);
        };
        open(formationsScene(
            context_, setup_, editor_.draft(),
            {adopt, [this](const std::filesystem::path& file) { pendingFile_ = file; }}));
    }

    void saveFormation() {
        open(saveFormationScene(
            context_, setup_.rules, side_, editor_.draft().fleet(),
            [this](const std::string& name) { news_ = tr("Saved as {formation}", name); }));
    }

    void respondTo(FleetEditor::Effect effect) {
        using Effect = FleetEditor::Effect;
        const float pan = panAt(editor_.board().water().centre());
        if (effect != Effect::Ignored) news_.clear();
        if (effect == Effect::Lifted) context_.speaker.play(Sound::Lift, pan);
        if (effect == Effect::Placed) context_.speaker.play(Sound::Place, pan);
        if (effect == Effect::Refused) context_.speaker.play(Sound::Refusal, pan);
    }

    void confirmFleet() {
        const Fleet fleet = editor_.draft().fleet();
        if (Viewpoint(setup_).ownSide()) context_.settings.lastFleet = fleet;
        deployFleet(context_, fleet);
    }

    std::shared_ptr<LiveMatch> match_ = context_.match;
    Setup setup_;
    Side side_;
    layout::Deployment layout_{stage};
    FleetEditor editor_;
    DeploymentView view_{editor_, layout_};
    Button* confirmButton_ = nullptr;
    /// The staff's advice or what became of the last file, until the fleet is next touched.
    std::string news_ = adviceAt(Moment::Deployment, context_.config.campaign, setup_);
    /// Read when the scene next comes to the top, so that a cover screen hides any faults.
    std::optional<std::filesystem::path> pendingFile_;
};

}  // namespace

std::unique_ptr<Scene> deploymentScene(Context& context) {
    return std::make_unique<DeploymentScene>(context);
}

}  // namespace battleship
