#include "engine/io/files/safe_write.hpp"

#include <cerrno>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <random>

#include <fmt/format.h>

#include "engine/io/files/folder_listing.hpp"
#include "engine/io/files/folders.hpp"
#include "engine/io/system.hpp"

namespace battleship {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view temporaryEnding = ".tmp";
/// A younger one may be another copy's work in hand.
constexpr std::chrono::minutes staleAfter{1};

std::error_code lastError() {
    return {errno, std::generic_category()};
}

fs::path temporaryFor(fs::path file) {
    return file.concat(fmt::format(".{:08x}{}", std::random_device()(), temporaryEnding));
}

/// A rename would replace a device or a read-only file without complaint.
Fallible<> checkReplaceable(const fs::path& file) {
    constexpr fs::perms anyWrite =
        fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    std::error_code error;
    const fs::file_status status = fs::status(file, error);
    if (fs::is_directory(status) || !file.has_filename()) return failure("it is a folder");
    if (status.type() == fs::file_type::not_found) return {};
    if (error) return tl::unexpected(verbatim(error.message()));
    if (!fs::is_regular_file(status)) return failure("it is not an ordinary file");
    const bool writable = (status.permissions() & anyWrite) != fs::perms::none &&
                          std::ofstream(file, std::ios::in).is_open();
    if (!writable) return failure("it is read-only");
    return {};
}

/// The new file is given the permissions of the `model`, if that exists, before it holds anything.
std::error_code writeAndSync(const fs::path& file, std::string_view bytes, const fs::path& model) {
    std::FILE* stream = createFile(file);
    if (stream == nullptr) return lastError();
    std::error_code ignored;
    if (const fs::file_status status = fs::status(model, ignored); fs::exists(status))
        fs::permissions(file, status.permissions(), ignored);
    const bool written =
        std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() && syncToDisk(stream);
    const std::error_code error = written ? std::error_code() : lastError();
    return std::fclose(stream) != 0 && !error ? lastError() : error;
}

Fallible<> replaceFile(const fs::path& file, std::string_view bytes) {
    if (auto replaceable = checkReplaceable(file); !replaceable) return replaceable;
    const fs::path temporary = temporaryFor(file);
    std::error_code error = makePrivateFolders(file.parent_path());
    if (!error) error = writeAndSync(temporary, bytes, file);
    if (!error) fs::rename(temporary, file, error);
    if (error) {
        std::error_code ignored;
        fs::remove(temporary, ignored);
        return tl::unexpected(verbatim(error.message()));
    }
    syncFolder(file.parent_path());
    return {};
}

}  // namespace

Fallible<> writeSafely(const fs::path& file, std::string_view bytes) {
    return replaceFile(linkTarget(file), bytes).map_error([&](const Phrase& cause) {
        return phrase("{file} could not be saved: {cause}", nameOf(file), cause);
    });
}

Fallible<> checkWritable(const fs::path& file) {
    const fs::path target = linkTarget(file);
    if (auto replaceable = checkReplaceable(target); !replaceable) return replaceable;
    fs::path folder = target.parent_path();
    while (folder.has_relative_path() && isAbsent(folder))
        folder = linkTarget(folder).parent_path();

    const fs::path trial = temporaryFor(folder / target.filename());
    const std::error_code error = writeAndSync(trial, "trial", target);
    std::error_code ignored;
    fs::remove(trial, ignored);
    if (error) return tl::unexpected(verbatim(error.message()));
    return {};
}

void clearStaleTemporaries(const fs::path& folder, std::string_view name) {
    const auto staleBefore = fs::file_time_type::clock::now() - staleAfter;
    for (const FolderEntry& entry : listFolder(folder, {temporaryEnding}).entries) {
        std::error_code ignored;
        if (!entry.isFolder && entry.name.starts_with(name) &&
            fs::last_write_time(entry.path, ignored) < staleBefore)
            fs::remove(entry.path, ignored);
    }
}

std::error_code makePrivateFolders(const fs::path& folder) {
    if (!folder.has_relative_path() || !isAbsent(folder)) return {};
    const fs::path target = linkTarget(folder);
    std::error_code error = makePrivateFolders(target.parent_path());
    if (!error && fs::create_directory(target, error)) {
        std::error_code ignored;
        fs::permissions(target, fs::perms::owner_all, ignored);
        syncFolder(target.parent_path());
    }
    // What is there already is no folder, or it would not be an error.
    if (error == std::errc::file_exists) return std::make_error_code(std::errc::not_a_directory);
    return error;
}

fs::path linkTarget(fs::path path) {
    constexpr int longestChain = 40;
    std::error_code ignored;
    for (int links = 0; links < longestChain && fs::is_symlink(path, ignored); ++links)
        path = path.parent_path() / fs::read_symlink(path, ignored);
    return path;
}

}  // namespace battleship
