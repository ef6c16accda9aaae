#include <algorithm>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "engine/io/files/file_names.hpp"
#include "engine/io/files/folder_listing.hpp"
#include "engine/io/system.hpp"
#include "engine/text/unicode.hpp"
#include "game/present/layout/pages.hpp"
#include "game/scenes/framework/dialogs.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/materials.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/widgets/pager.hpp"
#include "game/view/widgets/text_field.hpp"

namespace battleship {
namespace {

namespace fs = std::filesystem;

struct FileLayout {
    Rect panel;
    Rect files = panel.inset(theme::wide).bottomPart(496);
    Rect places = files.cutTop(36, theme::gap);
    Rect folder = files.cutTop(32, theme::gap);
    Rect pager = folder.cutRight(180, 10);
    Rect footer = files.cutBottom(theme::buttonHeight, 12);
    Rect path = files.cutBottom(theme::buttonHeight, 16);
    Rect cancel = footer.cutLeft(140, theme::pad);
    Rect confirm = footer.cutRight(160, theme::pad);
};

constexpr FileLayout fileLayout{Rect::around(stage.centre(), {860, 600})};
constexpr int rowsPerColumn = 8;
constexpr std::size_t longestTypedPath = 1024;

fs::path withPlacementEnding(fs::path file) {
    const std::string ending = lowerCase(nameOf(file.extension()));
    if (std::ranges::count(placementFileEndings, ending) == 0) file += ".csv";
    return file;
}

class FileScene final : public Scene {
public:
    FileScene(Context& context, FilePurpose purpose, const std::string& suggestedName, UseFile use)
        : Scene(context),
          exporting_(purpose == FilePurpose::Export),
          use_(std::move(use)),
          pages_{std::size_t{2} * rowsPerColumn},
          suggestedName_(suggestedName),
          path_(suggestedName, longestTypedPath) {
        std::error_code ignored;
        showFolder(context.browsedFolder.empty() ? fs::current_path(ignored)
                                                 : context.browsedFolder);
        addPlaces();
        controls_.add<Pager>("pages", fileLayout.pager, pages_);
        addRows();
        field_ = &controls_.add<TextField>("path", fileLayout.path, path_,
                                           tr("Type or paste a name or a path"),
                                           [this] { goToTypedPath(); });
        addButton("cancel", fileLayout.cancel, {tr("Cancel")}, [this] { back(); });
        addMainButton(exporting_ ? "save" : "open", fileLayout.confirm,
                      exporting_ ? Button::Face{trIn("file", "Save"), "export"}
                                 : Button::Face{tr("Open"), "import"},
                      [this] { goToTypedPath(); })
            .enabledWhen([this] { return !path_.text().empty(); });
        controls_.focus(field_);
    }

    std::string title() const override {
        return exporting_ ? tr("Export fleet") : tr("Import fleet");
    }
    bool isOverlay() const override { return true; }

    bool handle(const Input& input) override {
        if (input.beginsScroll()) pages_.turn(-input.wheel);
        // People double-click a folder, and the second click would land on whatever is inside.
        if (input.is(Input::Kind::Press) && input.repeated && fileLayout.files.contains(input.at))
            return true;
        return field_->take(input, controls_) || Scene::handle(input);
    }

    void draw(Canvas& canvas) const override {
        drawDialog(canvas, fileLayout.panel, title());
        drawInside(canvas, nameOf(context_.browsedFolder), fileLayout.folder, theme::note);
        drawGlass(canvas, fileLayout.files.inset(-theme::tight));
        if (entries_.empty())
            drawInside(canvas, whyEmpty_, fileLayout.files, theme::note.centred());
        drawCentredParagraph(canvas,
                             tr("A placement file has a line for each ship, such as Carrier,B3,VD"),
                             fileLayout.footer, theme::note.centred());
        controls_.draw(canvas);
    }

private:
    void addPlaces() {
        std::error_code ignored;
        addButton("up", fileLayout.places.column(0, 4, theme::gap), {tr("Up"), "back"}, [this] {
            showFolder(context_.browsedFolder.parent_path());
        }).enabledWhen([this] { return context_.browsedFolder.has_relative_path(); });
        int column = 1;
        for (const auto& [label, folder] :
             {std::pair{tr("Working folder"), fs::current_path(ignored)},
              std::pair{tr("Home"), userHome()},
              std::pair{tr("Samples"), context_.files.folders.shippedConfig}}) {
            addButton("place-" + std::to_string(column),
                      fileLayout.places.column(column, 4, theme::gap), {label, "folder"},
                      [this, place = folder] { showFolder(place); })
                .enabledWhen([exists = fs::is_directory(folder, ignored)] { return exists; });
            ++column;
        }
    }

    void addRows() {
        for (int row = 0; row < 2 * rowsPerColumn; ++row) {
            const auto shown = [this, row] { return pages_.shows(pages_.first() + row); };
            addButton("file-" + std::to_string(row),
                      fileLayout.files.column(row / rowsPerColumn, 2, theme::gap)
                          .row(row % rowsPerColumn, rowsPerColumn, theme::tight),
                      {.align = Align::Left},
                      [this, row] { pick(FolderEntry(entries_[pages_.first() + row])); })
                .changing([this, row, shown](Button::Face& face) {
                    if (!shown()) return;
                    face.label = entries_[pages_.first() + row].name;
                    face.icon = entries_[pages_.first() + row].isFolder ? "folder" : "file";
                })
                .shownWhen(shown);
        }
    }

    void showFolder(const fs::path& folder) {
        const FolderListing listing = listFolder(folder, placementFileEndings);
        entries_ = listing.entries;
        whyEmpty_ = listing.error
                        ? tr("This folder cannot be read: {reason}.", listing.error.message())
                        : tr("No folders or .csv files here.");
        pages_ = {pages_.pageSize, entries_.size()};
        context_.browsedFolder = folder;
    }

    void pick(const FolderEntry& entry) {
        if (entry.isFolder) {
            showFolder(entry.path);
        } else if (exporting_) {
            path_.suggest(entry.name);
            controls_.focus(field_);
        } else {
            finishWith(entry.path);
        }
    }

    /// What is typed starts from the folder on show, unless it is a whole path.
    void goToTypedPath() {
        if (path_.text().empty()) return;
        const fs::path place =
            (context_.browsedFolder / typedPath(path_.text())).lexically_normal();
        const fs::path needed = exporting_ ? place.parent_path() : place;
        if (std::error_code ignored; fs::is_directory(place, ignored)) {
            showFolder(place.has_filename() ? place : place.parent_path());
            path_.suggest(suggestedName_);
        } else if (isAbsent(needed)) {
            context_.speaker.play(Sound::Refusal, 0);
            context_.notices.post(tr("There is nothing at {path}.", nameOf(needed)));
        } else if (exporting_) {
            offerToSave(withPlacementEnding(place));
        } else {
            finishWith(place);
        }
    }

    void offerToSave(const fs::path& file) {
        if (std::error_code ignored; fs::exists(file, ignored)) {
            confirm(context_, tr("Replace the file?"),
                    tr("{file} is already there.", nameOf(file.filename())), tr("Replace"),
                    [this, file] { finishWith(file); });
        } else {
            finishWith(file);
        }
    }

    void finishWith(const fs::path& file) {
        if (use_(file)) back();
    }

    bool exporting_;
    UseFile use_;
    std::vector<FolderEntry> entries_;
    std::string whyEmpty_;
    Pages pages_;
    std::string suggestedName_;
    TextEntry path_;
    TextField* field_ = nullptr;
};

}  // namespace

std::unique_ptr<Scene> fileScene(Context& context, FilePurpose purpose,
                                 const std::string& suggestedName, UseFile use) {
    return std::make_unique<FileScene>(context, purpose, suggestedName, std::move(use));
}

}  // namespace battleship
