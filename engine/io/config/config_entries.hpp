#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/io/json/object_reader.hpp"

// What most config files have in common: each is an object of entries, by their ids.

namespace battleship {

/// An id is typed on the command line, and stands in for a missing name.
bool isUsableId(const std::string& id);

template <typename Entry>
Entry& findOrAdd(std::vector<Entry>& entries, const std::string& id) {
    const auto known = std::ranges::find(entries, id, &Entry::id);
    return known != entries.end() ? *known : entries.emplace_back(Entry{.id = id, .name = id});
}

using ReadEntry = std::function<void(const std::string& id, ObjectReader& entry)>;
using RemoveEntry = std::function<void(const std::string& id)>;

/// Checks the file's ids and their number, and hands on each entry. One that is not among the
/// `knownIds` has nothing under it to fall back on, so it must hold the `essentialKey`. A null
/// entry is a fault, unless it can be handed to `remove`.
void readEntries(ObjectReader& file, const std::vector<std::string>& knownIds,
                 std::string_view essentialKey, const ReadEntry& read,
                 const RemoveEntry& remove = {});

void readNameAndDescription(ObjectReader& entry, std::string& name, std::string& description);

/// Reads a flag that only one entry of a file may set. `markedId` is the entry that has set it so
/// far, and `whenTaken` is the fault of a second one.
void readSoleMark(ObjectReader& entry, std::string_view key, const std::string& id,
                  std::string& markedId, const Phrase& whenTaken);

}  // namespace battleship
