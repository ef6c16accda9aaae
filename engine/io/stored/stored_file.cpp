#include "engine/io/stored/stored_file.hpp"

#include <limits>

#include <fmt/format.h>

#include "engine/io/files/safe_write.hpp"
#include "engine/io/json/json_writing.hpp"
#include "engine/io/system.hpp"

namespace battleship {

tl::expected<void, StoredFault> readStored(
    const std::filesystem::path& file, const std::function<void(ObjectReader&, int format)>& read) {
    constexpr JsonLimits storedLimits{.bytes = 4 * mebibyte, .nesting = 64, .values = 200'000};
    int found = latestFormat;
    const auto checkThenVisit = [&](ObjectReader& reader) {
        reader.require("format", phrase("missing; expected the format's number"));
        reader.readNumber("format", found, {1, std::numeric_limits<int>::max()});
        if (found > latestFormat) {
            reader.addFault(
                "format",
                phrase("{found} is from a newer version of the game; this one reads up to {latest}",
                       found, latestFormat));
        }
        if (!reader.faultless()) return reader.ignoreTheRest();
        read(reader, found);
    };
    const FileFaults faults = ObjectReader::readFile(file, checkThenVisit, storedLimits);
    if (faults.count() == 0) return {};
    return tl::unexpected(StoredFault{faults.listed().front().located(),
                                      !faults.unread() && found <= latestFormat,
                                      faults.malformed()});
}

Disposal disposeOf(const std::filesystem::path& file, const StoredFault& fault) {
    if (!fault.damaged)
        return {
            phrase("{fault}. It has been left as it is, and will not be written to", fault.message),
            true};
    // Behind a link it is the file that goes, so that the link serves for the next one.
    const std::filesystem::path damaged = linkTarget(file);
    std::error_code error;
    std::filesystem::path aside;
    for (int number = 1; aside.empty() || std::filesystem::exists(aside, error); ++number) {
        aside = std::filesystem::path(damaged).concat(fmt::format(".unreadable-{}", number));
    }
    std::filesystem::rename(damaged, aside, error);
    if (error)
        return {
            phrase("{fault}. It could not be set aside: {reason}", fault.message, error.message()),
            true};
    return {phrase("{fault}. It has been kept as {file}", fault.message, nameOf(aside.filename()))};
}

Fallible<> saveStored(const std::filesystem::path& file, Json content) {
    if (file.empty()) return failure("nothing can be saved, because HOME is not set");
    Json document{{"format", latestFormat}};
    // An object copies all that it holds each time that it grows, so the values go in last.
    for (const auto& member : content.items()) document[member.key()] = nullptr;
    for (const auto& member : content.items()) document[member.key()] = std::move(member.value());
    return writeSafely(file, jsonText(document));
}

}  // namespace battleship
