#pragma once

// Files that the game keeps for the player. Each is a JSON object with a `format` number.

#include <filesystem>
#include <optional>
#include <string>

#include "engine/io/files/folders.hpp"
#include "engine/io/json/object_reader.hpp"

namespace battleship {

/// The one that is written. Each reader also takes every older one, and migrates what it reads.
inline constexpr int latestFormat = 4;

/// The first thing that is wrong with a stored file.
struct StoredFault {
    Phrase message;
    /// False for a file that may be sound: one that could not be read, or is of a newer format.
    bool damaged = true;
    /// It is not even JSON.
    bool malformed = false;
};

/// Checks the file's format, and hands it and the other keys to `read`.
tl::expected<void, StoredFault> readStored(
    const std::filesystem::path& file, const std::function<void(ObjectReader&, int format)>& read);

/// What became of a file that could not be used.
struct Disposal {
    Phrase warning;
    /// It is still in its place, and must not be written over.
    bool stays = false;
};

/// Renames a damaged file so that it is never overwritten, and leaves any other alone.
Disposal disposeOf(const std::filesystem::path& file, const StoredFault& fault);

/// What a stored file held: the defaults if it is absent, or could not be used.
template <typename T>
struct Stored {
    T value{};
    std::optional<Phrase> warning{};
    bool mayBeReplaced = true;
};

template <typename T, typename Read>
Stored<T> loadStored(const std::filesystem::path& file, const Read& read) {
    if (isAbsent(file)) return {};
    T value{};
    const auto whole =
        readStored(file, [&](ObjectReader& reader, int format) { read(reader, value, format); });
    if (whole) return {value};
    const Disposal disposal = disposeOf(file, whole.error());
    return {T{}, disposal.warning, !disposal.stays};
}

/// An empty path stands for a player with no home folder.
[[nodiscard]] Fallible<> saveStored(const std::filesystem::path& file, Json content);

}  // namespace battleship
