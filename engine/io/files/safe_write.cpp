#include "engine/io/files/safe_write.hpp"

#include <cerrno>
#include <cstdio>
#include <random>
#include <system_error>

#include <fmt/format.h>

#include "engine/io/system.hpp"
#include "engine/io/text.hpp"

namespace battleship {
namespace {

namespace fs = std::filesystem;

std::error_code lastError() {
    return {errno, std::generic_category()};
}

std::error_code writeAndSync(const fs::path& file, std::string_view bytes) {
    std::FILE* stream = createFile(file);
    if (stream == nullptr) return lastError();
    const bool written =
        std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() && syncToDisk(stream);
    const std::error_code error = written ? std::error_code() : lastError();
    return std::fclose(stream) != 0 && !error ? lastError() : error;
}

}  // namespace

std::optional<std::string> writeSafely(const fs::path& file, std::string_view bytes) {
    const auto failure = [&](std::string_view cause) {
        return fmt::format("{} could not be saved: {}", nameOf(file), cause);
    };
    std::error_code ignored;
    // Renaming would put a plain file in the place of a device, a pipe or a link.
    if (fs::is_other(file, ignored)) return failure("it is not an ordinary file");
    const fs::path linked = fs::canonical(file, ignored);
    const fs::path& target = linked.empty() ? file : linked;

    const fs::path temporary =
        fs::path(target).concat(fmt::format(".{:08x}.tmp", std::random_device()()));
    std::error_code error;
    if (target.has_parent_path()) fs::create_directories(target.parent_path(), error);
    if (!error) error = writeAndSync(temporary, bytes);
    if (!error) fs::rename(temporary, target, error);
    if (!error) return std::nullopt;

    fs::remove(temporary, ignored);
    return failure(error.message());
}

}  // namespace battleship
