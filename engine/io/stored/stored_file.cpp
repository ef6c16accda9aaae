#include "engine/io/stored/stored_file.hpp"

#include <limits>

#include <fmt/format.h>

#include "engine/io/files/safe_write.hpp"
#include "engine/io/system.hpp"

namespace battleship {

std::vector<std::string> readFormat(const std::filesystem::path& file, int format,
                                    const ObjectReader::Visit& visit) {
    constexpr JsonLimits storedLimits{.bytes = 4 * mebibyte, .nesting = 64, .values = 200'000};
    const auto checkThenVisit = [&](ObjectReader& reader) {
        int found = format;
        reader.require("format", "the format's number");
        reader.readNumber("format", found, {1, std::numeric_limits<int>::max()});
        if (found > format) {
            reader.addFault(
                "format",
                fmt::format("{} is from a newer version of the game, which reads up to {}", found,
                            format));
        }
        reader.faultless() ? visit(reader) : reader.ignoreTheRest();
    };
    return ObjectReader::readFile(file, checkThenVisit, storedLimits);
}

std::string setAside(const std::filesystem::path& file, const std::string& fault) {
    std::error_code error;
    std::filesystem::path aside;
    for (int number = 1; aside.empty() || std::filesystem::exists(aside, error); ++number) {
        aside = std::filesystem::path(file).concat(fmt::format(".unreadable-{}", number));
    }
    std::filesystem::rename(file, aside, error);
    if (error) return fmt::format("{}. It could not be set aside: {}", fault, error.message());
    return fmt::format("{}. It has been kept as {}", fault, nameOf(aside.filename()));
}

std::optional<std::string> saveStored(const std::filesystem::path& file, int format,
                                      JsonValue::Object content) {
    if (file.empty()) return "nothing can be saved, because HOME is not set";
    content.insert(content.begin(), {"format", json(format)});
    return writeSafely(file, jsonText({std::move(content)}));
}

}  // namespace battleship
