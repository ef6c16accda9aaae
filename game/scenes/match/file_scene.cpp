#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "engine/io/files/folder_listing.hpp"
#include "engine/io/system.hpp"
#include "engine/text/unicode.hpp"
#include "game/present/layout/pages.hpp"
#include "game/scenes/framework/dialogs.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/widgets/pager.hpp"

namespace battleship {
namespace {

namespace fs = std::filesystem;

struct FileLayout {
    Rect panel;
    Rect files = panel.inset(theme::wide).bottomPart(496);
    Rect places = files.cutTop(36, theme::gap);
    Rect folder = files.cutTop(32, theme::gap);
    Rect pager = folder.cutRight(180, 10);
    Rect footer = files.cutBottom(theme::buttonHeight, 20);
    Rect cancel = footer.cutLeft(140, theme::gap);
    Rect save = footer.rightPart(160);
    Rect name = footer.leftPart(footer.width - save.width - theme::gap);
};

constexpr FileLayout fileLayout{Rect::around(stage.centre(), {760, 600})};
constexpr int rowsPerColumn = 9;
constexpr std::size_t longestFileName = 36;

/// What is typed names a file in the folder on show, and can never lead out of it.
bool belongsInFileName(char32_t character, bool first) {
    return std::u32string_view(U"/\\:*?\"<>|").find(character) == std::u32string_view::npos &&
           !isControl(character) && !(first && (character == '.' || character == ' '));
}

class FileScene final : public Scene {
public:
    FileScene(Context& context, FilePurpose purpose, const std::string& suggestedName, UseFile use)
        : Scene(context),
          exporting_(purpose == FilePurpose::Export),
          use_(std::move(use)),
          pages_{std::size_t{2} * rowsPerColumn},
          name_(decodeUtf8(suggestedName)) {
        std::error_code ignored;
        showFolder(context.browsedFolder.empty() ? fs::current_path(ignored)
                                                 : context.browsedFolder);
        addPlaces();
        controls_.add<Pager>("pages", fileLayout.pager, pages_);
        addRows();
        addButton("cancel", fileLayout.cancel, {tr("Cancel")}, [this] { back(); });
        if (!exporting_) return;
        saveButton_ =
            &addMainButton("save", fileLayout.save, {tr("Save"), "export"}, [this] { save(); });
        saveButton_->enabledWhen([this] { return !name_.empty(); });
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
        return (exporting_ && edit(input)) || Scene::handle(input);
    }

    void draw(Canvas& canvas) const override {
        drawDialog(canvas, fileLayout.panel, title());
        drawInside(canvas, nameOf(context_.browsedFolder), fileLayout.folder, theme::note);
        if (entries_.empty())
            drawInside(canvas, whyEmpty_, fileLayout.files, theme::note.centred());
        if (exporting_) {
            drawTextField(canvas, fileLayout.name, encodeUtf8(name_), ".csv");
        } else {
            drawInside(canvas,
                       tr("A placement file has a line for each ship, such as Carrier,B3,VD"),
                       fileLayout.footer, theme::note.aligned(Align::Right));
        }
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

    void showFolder(const std::filesystem::path& folder) {
        const FolderListing listing = listFolder(folder, {".csv", ".tsv", ".txt"});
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
            name_ = decodeUtf8(nameOf(entry.path.stem()));
            controls_.focus(saveButton_);
        } else {
            finishWith(entry.path);
        }
    }

    bool edit(const Input& input) {
        if (input.is(Key::Backspace)) {
            if (!name_.empty()) name_.pop_back();
        } else if (input.is(Input::Kind::Character)) {
            if (name_.size() < longestFileName && belongsInFileName(input.character, name_.empty()))
                name_ += input.character;
        } else {
            return input.is(Key::Space);
        }
        controls_.focus(saveButton_);
        return true;
    }

    void save() {
        const std::string name = encodeUtf8(name_);
        const fs::path file = context_.browsedFolder /
                              pathNamed(lowerCase(name).ends_with(".csv") ? name : name + ".csv");
        if (std::error_code ignored; fs::exists(file, ignored)) {
            confirm(context_, tr("Replace the file?"),
                    tr("{file} is already in this folder.", nameOf(file.filename())), tr("Replace"),
                    [this, file] { finishWith(file); });
        } else {
            finishWith(file);
        }
    }

    void finishWith(const std::filesystem::path& file) {
        if (use_(file)) back();
    }

    bool exporting_;
    UseFile use_;
    std::vector<FolderEntry> entries_;
    std::string whyEmpty_;
    Pages pages_;
    std::u32string name_;
    Button* saveButton_ = nullptr;
};

}  // namespace

std::unique_ptr<Scene> fileScene(Context& context, FilePurpose purpose,
                                 const std::string& suggestedName, UseFile use) {
    return std::make_unique<FileScene>(context, purpose, suggestedName, std::move(use));
}

}  // namespace battleship
