#pragma once

#include <algorithm>

#include <nlohmann/json.hpp>

#include "engine/io/json/object_reader.hpp"

namespace battleship {

template <typename Items, typename Convert>
Json jsonList(const Items& items, const Convert& convert) {
    Json list = Json::array();
    for (const auto& item : items) list.push_back(convert(item));
    return list;
}

template <typename T>
Json jsonChoice(const T& value, const std::vector<Named<T>>& choices) {
    return std::ranges::find(choices, value, &Named<T>::value)->name;
}

std::string jsonText(const Json& value);
/// With no spaces or line breaks.
std::string compactJson(const Json& value);

}  // namespace battleship
