#pragma once

#include <string>

#include "engine/duel/duel.hpp"
#include "game/present/fleet_editor.hpp"
#include "game/scenes/file_scene.hpp"
#include "game/scenes/scene.hpp"
#include "game/view/dockyard.hpp"

namespace battleship {

/// Where the person whose turn it is places a fleet.
class DeploymentScene final : public Scene {
public:
    DeploymentScene(Context& context, Duel duel);

    std::string title() const override { return "Deployment"; }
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
    std::string advice() const;

    Duel duel_;
    FleetEditor editor_;
    Dockyard dockyard_;
    Button* confirmButton_ = nullptr;
    /// What became of the last file, until the fleet is next touched.
    std::string news_;
    /// Read when the scene next comes to the top, so that a cover screen hides any faults.
    std::optional<std::filesystem::path> pendingFile_;
};

}  // namespace battleship
