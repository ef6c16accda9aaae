#include "game/present/logbook/record_request.hpp"

#include <fmt/format.h>

#include "engine/io/files/safe_write.hpp"
#include "engine/io/stored/record_file.hpp"
#include "engine/io/system.hpp"

namespace battleship {
namespace {

namespace fs = std::filesystem;

bool holdsSomethingElse(const fs::path& file) {
    std::error_code ignored;
    if (!fs::exists(file, ignored)) return false;
    return fs::file_size(file, ignored) != 0 && !loadRecord(file);
}

}  // namespace

std::optional<std::string> RecordRequest::whyRefused(const Folders& folders) const {
    std::error_code ignored;
    std::optional<std::string> cause = whyNotWritable(file_);
    if (fs::is_regular_file(file_, ignored) && holdsSomethingElse(file_))
        cause = "it is not a match record, and would be overwritten";
    const fs::path folder = fs::absolute(linkTarget(file_), ignored).parent_path();
    if (fs::equivalent(folder, folders.saves(), ignored)) cause = "it is among the saved matches";
    if (!cause) return std::nullopt;
    return fmt::format("cannot record to {}: {}", nameOf(file_), *cause);
}

bool RecordRequest::write(const Record& record, Warnings& warnings) {
    const fs::path wanted = nextFile();
    fs::path file = wanted;
    while (holdsSomethingElse(file)) file = nextFile();

    // These folders are the player's own, so they get the usual permissions.
    std::error_code ignored;
    fs::create_directories(file.parent_path(), ignored);
    if (const auto problem = saveRecord(file, record)) {
        warnings.tell(*problem);
        failed_ = true;
        return false;
    }
    if (file != wanted)
        warnings.tell(fmt::format("{} is not a match record, so the match was recorded to {}",
                                  nameOf(wanted), nameOf(file)));
    return true;
}

fs::path RecordRequest::nextFile() {
    if (++filesNamed_ == 1) return file_;
    return fs::path(file_).replace_filename(
        file_.stem().concat(fmt::format("-{}", filesNamed_)).concat(file_.extension().native()));
}

}  // namespace battleship
