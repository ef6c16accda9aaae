#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "engine/io/files/folder_listing.hpp"
#include "game/present/layout/pages.hpp"
#include "game/scenes/shell/scene.hpp"

namespace battleship {

/// A list of folders and placement files, to import one or to export one.
class FileScene final : public Scene {
public:
    enum class Purpose { Import, Export };
    /// Returns whether the file was dealt with. If not, the list stays open.
    using Use = std::function<bool(const std::filesystem::path&)>;

    FileScene(Context& context, Purpose purpose, const std::string& suggestedName, Use use);

    std::string title() const override {
        return exporting_ ? tr("Export fleet") : tr("Import fleet");
    }
    bool isOverlay() const override { return true; }
    bool handle(const Input& input) override;
    void draw(Canvas& canvas) const override;

private:
    void addPlaces();
    void addRows();
    void open(const std::filesystem::path& folder);
    void pick(const FolderEntry& entry);
    bool edit(const Input& input);
    void save();
    void finishWith(const std::filesystem::path& file);

    bool exporting_;
    Use use_;
    std::vector<FolderEntry> entries_;
    std::string whyEmpty_;
    Pages pages_;
    std::u32string name_;
    Button* saveButton_ = nullptr;
};

}  // namespace battleship
