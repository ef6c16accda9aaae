#include "engine/io/stored/stored_file.hpp"

#include <limits>

#include <fmt/format.h>

#include "engine/io/files/safe_write.hpp"
#include "engine/io/system.hpp"

namespace battleship {

std::optional<StoredFault> readFormat(const std::filesystem::path& file, int format,
                                      const ObjectReader::Visit& visit) {
    constexpr JsonLimits storedLimits{.bytes = 4 * mebibyte, .nesting = 64, .values = 200'000};
    int found = format;
    const auto checkThenVisit = [&](ObjectReader& reader) {
        reader.require("format", "the format's number");
        reader.readNumber("format", found, {1, std::numeric_limits<int>::max()});
        if (found > format) {
            reader.addFault(
                "format",
                fmt::format("{} is from a newer version of the game; this one reads up to {}",
                            found, format));
        }
        reader.faultless() ? visit(reader) : reader.ignoreTheRest();
    };
    const FileFaults faults = ObjectReader::readFile(file, checkThenVisit, storedLimits);
    if (faults.count() == 0) return std::nullopt;
    return StoredFault{faults.lines().front(), !faults.unread() && found <= format};
}

Disposal disposeOf(const std::filesystem::path& file, const StoredFault& fault) {
    if (!fault.damaged)
        return {fault.message + ". It has been left as it is, and will not be written to", true};
    // Behind a link it is the file that goes, so that the link serves for the next one.
    const std::filesystem::path damaged = linkTarget(file);
    std::error_code error;
    std::filesystem::path aside;
    for (int number = 1; aside.empty() || std::filesystem::exists(aside, error); ++number) {
        aside = std::filesystem::path(damaged).concat(fmt::format(".unreadable-{}", number));
    }
    std::filesystem::rename(damaged, aside, error);
    if (error)
        return {fmt::format("{}. It could not be set aside: {}", fault.message, error.message()),
                true};
    return {fmt::format("{}. It has been kept as {}", fault.message, nameOf(aside.filename()))};
}

std::optional<std::string> saveStored(const std::filesystem::path& file, int format,
                                      JsonValue::Object content) {
    if (file.empty()) return "nothing can be saved, because HOME is not set";
    content.insert(content.begin(), {"format", json(format)});
    return writeSafely(file, jsonText({std::move(content)}));
}

}  // namespace battleship
