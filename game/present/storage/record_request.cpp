#include "game/present/storage/record_request.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/io/files/safe_write.hpp"
#include "engine/io/stored/player_files.hpp"
#include "engine/io/system.hpp"

namespace battleship {
namespace {

namespace fs = std::filesystem;

bool holdsSomethingElse(const fs::path& file) {
    std::error_code ignored;
    if (!fs::exists(file, ignored)) return false;
    return fs::file_size(file, ignored) != 0 && !loadRecord(file);
}

/// Whether or not it exists yet.
bool isKeptByGame(const fs::path& file, const Folders& folders) {
    const auto whole = [](const fs::path& path) {
        std::error_code ignored;
        return fs::weakly_canonical(fs::absolute(linkTarget(path), ignored), ignored);
    };
    std::vector<fs::path> kept{settingsFile(folders), serviceFile(folders), habitsFile(folders)};
    for (const std::string_view name : configFileNames)
        kept.push_back(fileIn(folders.playerConfig, name));
    const fs::path target = whole(file);
    if (target.empty()) return false;
    return target.parent_path() == whole(folders.saves()) ||
           std::ranges::any_of(kept, [&](const fs::path& own) { return whole(own) == target; });
}

}  // namespace

Fallible<> RecordRequest::check(const Folders& folders) const {
    std::error_code ignored;
    Fallible<> usable = checkWritable(file_);
    if (fs::is_regular_file(file_, ignored) && holdsSomethingElse(file_))
        usable = failure("it is not a match record, and would be overwritten");
    if (isKeptByGame(file_, folders))
        usable = failure("the game keeps its own files under that name");
    if (usable) return {};
    return failure("cannot record to {file}: {cause}", nameOf(file_), usable.error());
}

bool RecordRequest::write(const Record& record, Warnings& warnings) {
    if (record.proof && record.id == lastId_) --nextNumber_;
    lastId_ = record.id;
    const fs::path wanted = nextFile();
    while (holdsSomethingElse(nextFile())) ++nextNumber_;
    const fs::path file = nextFile();
    ++nextNumber_;

    // These folders are the player's own, so they get the usual permissions.
    std::error_code ignored;
    fs::create_directories(file.parent_path(), ignored);
    if (const auto saved = saveRecord(file, record); !saved) {
        warnings.tell(saved.error());
        failed_ = true;
        return false;
    }
    if (file != wanted)
        warnings.tell(phrase("{wanted} is not a match record, so the match was recorded to {file}",
                             nameOf(wanted), nameOf(file)));
    return true;
}

fs::path RecordRequest::nextFile() const {
    if (nextNumber_ == 1) return file_;
    return fs::path(file_).replace_filename(
        file_.stem().concat(fmt::format("-{}", nextNumber_)).concat(file_.extension().native()));
}

}  // namespace battleship
