#include "engine/io/placement/placement_header.hpp"

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "engine/io/placement/placement_words.hpp"
#include "engine/text/unicode.hpp"

namespace battleship {
namespace {

using Role = PlacementHeader::Role;

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

/// `x` for "Start X", "x_pos" or "X1".
std::string withoutQualifiers(std::string key) {
    std::erase_if(key, [](char byte) { return byte >= '0' && byte <= '9'; });
    for (const std::string_view qualifier :
         {"start", "end", "first", "last", "from", "to", "bow", "stern", "position", "pos",
          "coordinate", "coord", "number", "num", "no", "index", "cell"}) {
        if (key.starts_with(qualifier)) key.erase(0, qualifier.size());
        if (key.ends_with(qualifier)) key.erase(key.size() - qualifier.size());
    }
    return key;
}

Role axisNamed(const std::string& word) {
    const std::string axis = withoutQualifiers(spellingKey(word));
    if (isAmong(axis, {"x", "col", "column", "spalte", "colonne", "colonna", "columna", "столбец"}))
        return Role::X;
    if (isAmong(axis, {"y", "row", "zeile", "reihe", "ligne", "riga", "fila", "строка"}))
        return Role::Y;
    return Role::Unknown;
}

Role roleHeaded(const std::string& heading) {
    Role axis = Role::Unknown;
    for (const std::string& word : wordsOf(heading, " /,()#_")) {
        if (axis == Role::Y && axisNamed(word) == Role::X) return Role::YThenX;
        if (axis == Role::Unknown) axis = axisNamed(word);
    }
    if (axis != Role::Unknown) return axis;
    const std::string key = spellingKey(heading);
    if (isAmong(key, {"length", "len", "size", "id", "no", "nr", "number", "#"}))
        return Role::OtherNumber;
    const bool isEnd = key.starts_with("end") || key.starts_with("stern") ||
                       isAmong(key, {"to", "last", "lastcell"});
    return isEnd ? Role::LastCell : Role::Unknown;
}

/// These words mean the axes only side by side.
bool nameYThenX(const std::string& first, const std::string& second) {
    const std::string both = spellingKey(first) + ' ' + spellingKey(second);
    return isAmong(both, {"r c", "top left"});
}

}  // namespace

PlacementHeader::PlacementHeader(const std::vector<std::string>& fields) {
    std::vector<std::string> filled = fields;
    std::erase(filled, "");
    spaced_ = filled.size() == 1;
    const std::vector<std::string> headings = spaced_ ? wordsOf(filled.front(), " ") : fields;
    for (std::size_t column = 0; column < headings.size(); ++column) {
        roles_.push_back(roleHeaded(headings[column]));
        if (column > 0 && nameYThenX(headings[column - 1], headings[column])) {
            roles_[column - 1] = Role::Y;
            roles_[column] = Role::X;
        }
    }
    for (std::size_t column = 0; column < roles_.size(); ++column) {
        if (roles_[column] == Role::X) xColumns_.push_back(column);
        if (roles_[column] == Role::Y || roles_[column] == Role::YThenX)
            yColumns_.push_back(column);
    }
}

bool PlacementHeader::putsYFirst(std::size_t column) const {
    if (!xColumns_.empty() && !yColumns_.empty()) return yColumns_.front() < xColumns_.front();
    if (roleOf(column) == Role::YThenX) return true;
    // One such word in a title means nothing.
    return heads(column) && (roleOf(column) == Role::Y || roleOf(column + 1) == Role::X);
}

}  // namespace battleship
