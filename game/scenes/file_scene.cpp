#include "game/scenes/file_scene.hpp"

#include <fmt/format.h>

#include "engine/io/system.hpp"
#include "engine/io/text.hpp"
#include "game/scenes/dialogs.hpp"
#include "game/scenes/scene_stack.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/shapes.hpp"
#include "game/view/paint/text_fitting.hpp"
#include "game/view/widgets/pager.hpp"

namespace battleship {
namespace {

namespace fs = std::filesystem;

constexpr Rect filePanel = Rect::around(stage.centre(), {760, 600});
constexpr Rect fileColumn = filePanel.inset(theme::wide);
constexpr Rect placesRow{fileColumn.x, filePanel.y + 80, fileColumn.width, 36};
constexpr Rect folderRow{fileColumn.x, filePanel.y + 124, fileColumn.width, 32};
constexpr Rect fileRows{fileColumn.x, filePanel.y + 164, fileColumn.width, 348};
constexpr Rect actionRow{fileColumn.x, fileColumn.bottom() - theme::buttonHeight, fileColumn.width,
                         theme::buttonHeight};
constexpr Rect nameField{actionRow.x + 148, actionRow.y, 396, actionRow.height};
constexpr int rowsPerColumn = 9;
constexpr std::size_t longestFileName = 36;

/// What is typed names a file in the folder on show, and can never lead out of it.
bool belongsInFileName(char32_t character, bool first) {
    return std::u32string_view(U"/\\:*?\"<>|").find(character) == std::u32string_view::npos &&
           !isControl(character) && !(first && (character == '.' || character == ' '));
}

}  // namespace

FileScene::FileScene(Context& context, Purpose purpose, const std::string& suggestedName, Use use)
    : Scene(context),
      exporting_(purpose == Purpose::Export),
      use_(std::move(use)),
      pages_{std::size_t{2} * rowsPerColumn},
      name_(decodeUtf8(suggestedName)) {
    std::error_code ignored;
    open(context.browsedFolder.empty() ? fs::current_path(ignored) : context.browsedFolder);
    addPlaces();
    controls_.add<Pager>(Rect{folderRow.right() - 180, folderRow.y, 180, folderRow.height}, pages_);
    addRows();
    addButton({actionRow.x, actionRow.y, 140, actionRow.height}, {"Cancel"}, [this] { back(); });
    if (!exporting_) return;
    saveButton_ = &addMainButton({actionRow.right() - 160, actionRow.y, 160, actionRow.height},
                                 {"Save", "export"}, [this] { save(); });
    saveButton_->enabledWhen([this] { return !name_.empty(); });
}

void FileScene::addPlaces() {
    std::error_code ignored;
    addButton(placesRow.column(0, 4, theme::gap), {"Up", "back"}, [this] {
        open(context_.browsedFolder.parent_path());
    }).enabledWhen([this] { return context_.browsedFolder.has_relative_path(); });
    int column = 1;
    for (const auto& [label, folder] :
         {std::pair{"Working folder", fs::current_path(ignored)}, std::pair{"Home", userHome()},
          std::pair{"Samples", context_.files.folders.shippedConfig}}) {
        addButton(placesRow.column(column++, 4, theme::gap), {label, "folder"},
                  [this, place = folder] { open(place); })
            .enabledWhen([exists = fs::is_directory(folder, ignored)] { return exists; });
    }
}

void FileScene::addRows() {
    for (int row = 0; row < 2 * rowsPerColumn; ++row) {
        const auto shown = [this, row] { return pages_.shows(pages_.first() + row); };
        addButton(fileRows.column(row / rowsPerColumn, 2, theme::gap)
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

void FileScene::open(const fs::path& folder) {
    const FolderListing listing = listFolder(folder, {".csv", ".tsv", ".txt"});
    entries_ = listing.entries;
    whyEmpty_ = listing.error
                    ? fmt::format("This folder cannot be read: {}.", listing.error.message())
                    : "No folders or .csv files here.";
    pages_ = {pages_.pageSize, entries_.size()};
    context_.browsedFolder = folder;
}

void FileScene::pick(const FolderEntry& entry) {
    if (entry.isFolder) {
        open(entry.path);
    } else if (exporting_) {
        name_ = decodeUtf8(nameOf(entry.path.stem()));
        controls_.focus(saveButton_);
    } else {
        finishWith(entry.path);
    }
}

bool FileScene::handle(const Input& input) {
    if (input.beginsScroll()) pages_.turn(-input.wheel);
    // People double-click a folder, and the second click would land on whatever is inside.
    if (input.is(Input::Kind::Press) && input.repeated && fileRows.contains(input.at)) return true;
    return (exporting_ && edit(input)) || Scene::handle(input);
}

bool FileScene::edit(const Input& input) {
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

void FileScene::save() {
    const std::string name = encodeUtf8(name_);
    const fs::path file = context_.browsedFolder /
                          pathNamed(lowerCase(name).ends_with(".csv") ? name : name + ".csv");
    if (std::error_code ignored; fs::exists(file, ignored)) {
        confirm(context_, "Replace the file?",
                fmt::format("{} is already in this folder.", nameOf(file.filename())), "Replace",
                [this, file] { finishWith(file); });
    } else {
        finishWith(file);
    }
}

void FileScene::finishWith(const fs::path& file) {
    if (use_(file)) back();
}

void FileScene::draw(Canvas& canvas) const {
    drawDialog(canvas, filePanel, title());
    drawInside(canvas, nameOf(context_.browsedFolder),
               {folderRow.x, folderRow.y, folderRow.width - 190, folderRow.height}, theme::note);
    if (entries_.empty()) drawInside(canvas, whyEmpty_, fileRows, theme::note.centred());
    if (exporting_) {
        fillRounded(canvas, nameField, theme::corner, theme::abyss);
        strokeRounded(canvas, nameField, theme::corner, theme::foam.faded(0.4F));
        drawInside(canvas, encodeUtf8(name_) + "|",
                   {nameField.x + 12, nameField.y, nameField.width - 64, nameField.height},
                   theme::body);
        drawInside(canvas, ".csv", nameField.inset(12, 0), theme::note.aligned(Align::Right));
    } else {
        drawInside(canvas, "A placement file has a line for each ship, such as Carrier,B3,VD",
                   actionRow, theme::note.aligned(Align::Right));
    }
    controls_.draw(canvas);
}

}  // namespace battleship
