#pragma once

// Files that the game keeps for the player. Each is a JSON object with a `format` number.

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/io/json/object_reader.hpp"

namespace battleship {

/// The faults of a file of this `format`, after handing its other keys to `visit`.
std::vector<std::string> readFormat(const std::filesystem::path& file, int format,
                                    const ObjectReader::Visit& visit);

/// Renames a file that could not be read, so that it is never overwritten. Returns the warning.
std::string setAside(const std::filesystem::path& file, const std::string& fault);

/// What a stored file held: the defaults if it is absent, or if it had to be set aside.
template <typename T>
struct Stored {
    T value{};
    std::optional<std::string> warning{};
};

template <typename T, typename Read>
Stored<T> loadStored(const std::filesystem::path& file, int format, const Read& read) {
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) return {};
    T value{};
    const auto faults =
        readFormat(file, format, [&](ObjectReader& reader) { read(reader, value); });
    if (faults.empty()) return {value};
    return {T{}, setAside(file, faults.front())};
}

/// Returns what went wrong. An empty path stands for a player with no home folder.
[[nodiscard]] std::optional<std::string> saveStored(const std::filesystem::path& file, int format,
                                                    JsonValue::Object content);

}  // namespace battleship
