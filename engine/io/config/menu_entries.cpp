#include "engine/io/config/menu_entries.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/io/text.hpp"

namespace battleship {
namespace {

constexpr std::size_t mostEntries = 24;
constexpr int longestName = 24;
constexpr int longestDescription = 70;

/// An id is typed on the command line, and stands in for a missing name.
bool isUsableId(const std::string& id) {
    constexpr std::string_view allowed =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    return !id.empty() && id.size() <= longestName && id.front() != '-' &&
           id.find_first_not_of(allowed) == std::string::npos;
}

/// An entry that looks new and unfinished is often a known one, misspelt.
std::string whyNeeded(const std::string& id, const std::vector<std::string>& knownIds) {
    const auto nearest = nearestWord(id, knownIds);
    return nearest ? fmt::format("one in a new entry, or did you mean {}?", inQuotes(*nearest))
                   : "one in a new entry";
}

}  // namespace

void readEntries(ObjectReader& file, const std::vector<std::string>& knownIds,
                 std::string_view essentialKey, const ReadEntry& read) {
    std::size_t total = knownIds.size();
    for (const std::string& id : file.keys()) {
        const bool isNew = std::find(knownIds.begin(), knownIds.end(), id) == knownIds.end();
        if (!isUsableId(id)) {
            file.refuse(id, fmt::format("expected an id of 1 to {} letters, digits, _ and - (not "
                                        "first), found {}",
                                        longestName, inQuotes(id)));
        } else if (isNew && ++total > mostEntries) {
            file.refuse(id, fmt::format("no room for {}; expected at most {} entries in all",
                                        inQuotes(id), mostEntries));
        } else {
            file.readObject(id, [&](ObjectReader& entry) {
                if (isNew) entry.require(essentialKey, whyNeeded(id, knownIds));
                read(id, entry);
            });
        }
    }
    if (total == 0 && file.faultless()) file.addFault("", "expected at least one entry");
}

void readCard(ObjectReader& entry, std::string& name, std::string& description) {
    entry.readText("name", name, {1, longestName});
    entry.readText("description", description, {0, longestDescription});
}

}  // namespace battleship
