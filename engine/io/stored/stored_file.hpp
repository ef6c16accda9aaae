#pragma once

// Files that the game keeps for the player. Each is a JSON object with a `format` number.

#include <filesystem>
#include <optional>
#include <string>

#include "engine/io/files/folders.hpp"
#include "engine/io/json/object_reader.hpp"

namespace battleship {

/// The first thing that is wrong with a stored file.
struct StoredFault {
    std::string message;
    /// False for a file that may be sound: one that could not be read, or is of a newer format.
    bool damaged = true;
};

/// Checks that the file is of this `format` or an older one, and hands its other keys to `visit`.
std::optional<StoredFault> readFormat(const std::filesystem::path& file, int format,
                                      const ObjectReader::Visit& visit);

/// What became of a file that could not be used.
struct Disposal {
    std::string warning;
    /// It is still in its place, and must not be written over.
    bool stays = false;
};

/// Renames a damaged file so that it is never overwritten, and leaves any other alone.
Disposal disposeOf(const std::filesystem::path& file, const StoredFault& fault);

/// What a stored file held: the defaults if it is absent, or could not be used.
template <typename T>
struct Stored {
    T value{};
    std::optional<std::string> warning{};
    bool mayBeReplaced = true;
};

template <typename T, typename Read>
Stored<T> loadStored(const std::filesystem::path& file, int format, const Read& read) {
    if (isAbsent(file)) return {};
    T value{};
    const auto fault = readFormat(file, format, [&](ObjectReader& reader) { read(reader, value); });
    if (!fault) return {value};
    const Disposal disposal = disposeOf(file, *fault);
    return {T{}, disposal.warning, !disposal.stays};
}

/// Returns what went wrong. An empty path stands for a player with no home folder.
[[nodiscard]] std::optional<std::string> saveStored(const std::filesystem::path& file, int format,
                                                    JsonValue::Object content);

}  // namespace battleship
