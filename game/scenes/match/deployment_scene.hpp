#pragma once

#include <string>

#include "game/present/deployment/fleet_editor.hpp"
#include "game/scenes/match/file_scene.hpp"
#include "game/scenes/shell/scene.hpp"
#include "game/view/deployment/deployment_view.hpp"

namespace battleship {

/// Where the person whose turn it is places a fleet for the match in play.
class DeploymentScene final : public Scene {
public:
    explicit DeploymentScene(Context& context);

    std::string title() const override { return tr("Deployment"); }
    bool handle(const Input& input) override;
    void update(float seconds) override;
    void draw(Canvas& canvas) const override;

private:
    void back() override;
    void addTools();
    void importFleet(const std::filesystem::path& file);
    bool exportFleet(const std::filesystem::path& file);
    void browse(FileScene::Purpose purpose);
    void respondTo(FleetEditor::Effect effect);
    void confirmFleet();

    Setup setup_;
    Side side_;
    FleetEditor editor_;
    DeploymentView view_{editor_};
    Button* confirmButton_ = nullptr;
    /// What became of the last file, until the fleet is next touched.
    std::string news_;
    /// Read when the scene next comes to the top, so that a cover screen hides any faults.
    std::optional<std::filesystem::path> pendingFile_;
};

}  // namespace battleship
