#pragma once

#include <functional>
#include <string>
#include <vector>

namespace battleship {

/// `idOf` is the member that holds or gives an entry's id.
template <typename Entry, typename IdOf>
std::vector<std::string> idsOf(const std::vector<Entry>& entries, IdOf idOf) {
    std::vector<std::string> ids;
    ids.reserve(entries.size());
    for (const Entry& entry : entries) ids.push_back(std::invoke(idOf, entry));
    return ids;
}

}  // namespace battleship
