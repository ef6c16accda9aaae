#include "engine/io/config/config_entries.hpp"

#include <algorithm>

#include "engine/text/unicode.hpp"

namespace battleship {
namespace {

constexpr std::size_t mostEntries = 40;
constexpr int longestName = 24;
constexpr int longestDescription = 70;

/// An entry that looks new and unfinished is often a known one, misspelt.
Phrase whyNeeded(const std::string& id, const std::vector<std::string>& knownIds) {
    const auto nearest = nearestWord(id, knownIds);
    return nearest ? phrase("missing; expected one in a new entry, or did you mean {known}?",
                            inQuotes(*nearest))
                   : phrase("missing; expected one in a new entry");
}

}  // namespace

bool isUsableId(const std::string& id) {
    constexpr std::string_view allowed =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    return !id.empty() && id.size() <= longestName && id.front() != '-' &&
           id.find_first_not_of(allowed) == std::string::npos;
}

void readEntries(ObjectReader& file, const std::vector<std::string>& knownIds,
                 std::string_view essentialKey, const ReadEntry& read, const RemoveEntry& remove) {
    std::size_t total = knownIds.size();
    for (const std::string& id : file.keys()) {
        const bool isNew = std::ranges::find(knownIds, id) == knownIds.end();
        if (!isUsableId(id)) {
            file.refuse(id, phrase("expected an id of 1 to {longest} letters, digits, _ and - (not "
                                   "first), found {id}",
                                   longestName, inQuotes(id)));
        } else if (remove && file.takeNull(id)) {
            remove(id);
        } else if (isNew && ++total > mostEntries) {
            file.refuse(id, phrase("no room for {id}; expected at most {most} entries in all",
                                   inQuotes(id), mostEntries));
        } else {
            file.readObject(id, [&](ObjectReader& entry) {
                if (isNew) entry.require(essentialKey, whyNeeded(id, knownIds));
                read(id, entry);
            });
        }
    }
    if (total == 0 && file.faultless()) file.addFault("", phrase("expected at least one entry"));
}

void readNameAndDescription(ObjectReader& entry, std::string& name, std::string& description) {
    entry.readText("name", name, {1, longestName});
    entry.readText("description", description, {0, longestDescription});
}

void readSoleMark(ObjectReader& entry, std::string_view key, const std::string& id,
                  std::string& markedId, const Phrase& whenTaken) {
    bool isMarked = false;
    entry.readFlag(key, isMarked);
    if (!isMarked) return;
    if (!markedId.empty()) entry.addFault(key, whenTaken);
    markedId = id;
}

}  // namespace battleship
