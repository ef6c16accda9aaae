#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/io/json/object_reader.hpp"

// What most config files have in common: each maps an id to a menu's choice.

namespace battleship {

/// An id is typed on the command line, and stands in for a missing name.
bool isUsableId(const std::string& id);

using ReadEntry = std::function<void(const std::string& id, ObjectReader& entry)>;
using RemoveEntry = std::function<void(const std::string& id)>;

/// Checks the file's ids and their number, and hands on each entry. One that is not among the
/// `knownIds` has nothing under it to fall back on, so it must hold the `essentialKey`. A null
/// entry is a fault, unless it can be handed to `remove`.
void readEntries(ObjectReader& file, const std::vector<std::string>& knownIds,
                 std::string_view essentialKey, const ReadEntry& read,
                 const RemoveEntry& remove = {});

void readCard(ObjectReader& entry, std::string& name, std::string& description);

}  // namespace battleship
