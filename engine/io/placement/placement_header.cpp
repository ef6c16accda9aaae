#include "engine/io/placement/placement_header.hpp"

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "engine/io/placement/placement_terms.hpp"

namespace battleship {
namespace {

using Role = PlacementHeader::Role;

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

/// `x` for "Start X", "x_pos" or "X1".
std::string withoutQualifiers(std::string key) {
    std::erase_if(key, [](char byte) { return byte >= '0' && byte <= '9'; });
    for (const std::string_view qualifier :
         {"start", "end", "first", "last", "from", "to", "bow", "stern", "position", "pos",
          "coordinate", "coord", "number", "index", "cell"}) {
        if (key.starts_with(qualifier)) key.erase(0, qualifier.size());
        if (key.ends_with(qualifier)) key.resize(key.size() - qualifier.size());
    }
    return key;
}

Role roleHeaded(const std::string& heading) {
    const std::string key = spellingKey(heading);
    const std::string axis = withoutQualifiers(key);
    if (isAmong(axis, {"x", "col", "column", "spalte", "colonne", "columna", "столбец"}))
        return Role::X;
    if (isAmong(axis, {"y", "row", "zeile", "reihe", "ligne", "fila", "строка"})) return Role::Y;
    if (isAmong(key, {"length", "len", "size", "id", "no", "nr", "number", "#"}))
        return Role::OtherNumber;
    const bool isEnd = key == "to" || key.starts_with("end") || key.starts_with("stern") ||
                       isAmong(key, {"last", "lastcell"});
    return isEnd ? Role::LastCell : Role::Unknown;
}

}  // namespace

PlacementHeader::PlacementHeader(const std::vector<std::string>& fields) {
    std::vector<std::string> filled = fields;
    std::erase(filled, "");
    spaced_ = filled.size() == 1;
    for (const std::string& heading : spaced_ ? wordsOf(filled.front(), " ") : fields) {
        const Role role = roleHeaded(heading);
        if (role == Role::X) xColumns_.push_back(roles_.size());
        if (role == Role::Y) yColumns_.push_back(roles_.size());
        roles_.push_back(role);
    }
}

}  // namespace battleship
