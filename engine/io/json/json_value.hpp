#pragma once

#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "engine/io/files/file_faults.hpp"
#include "engine/io/files/text_file.hpp"

namespace battleship {

/// The words that mark a fault of syntax.
inline constexpr std::string_view notValidJson = "not valid JSON";

/// A parsed document as plain data, so that only one source file pays for compiling the parser.
struct JsonValue {
    struct Member;
    using List = std::vector<JsonValue>;
    /// In the file's order.
    using Object = std::vector<Member>;

    std::variant<std::monostate, bool, double, std::string, List, Object> content;

    /// Null if the value is of another type.
    template <typename T>
    const T* as() const {
        return std::get_if<T>(&content);
    }
};

struct JsonValue::Member {
    std::string key;
    JsonValue value;
};

inline JsonValue json(const std::string& text) {
    return {text};
}
template <typename Number>
requires std::is_arithmetic_v<Number> JsonValue json(Number number) {
    if constexpr (std::is_same_v<Number, bool>) return {number};
    return {static_cast<double>(number)};
}
inline JsonValue jsonObject(JsonValue::Object members) {
    return {std::move(members)};
}
template <typename Items, typename Convert>
JsonValue jsonList(const Items& items, const Convert& convert) {
    JsonValue::List list;
    list.reserve(items.size());
    for (const auto& item : items) list.push_back(convert(item));
    return {std::move(list)};
}

/// Indented, with each innermost list or object on a line of its own.
std::string jsonText(const JsonValue& value);

/// What a file may cost to read. The defaults are for files that people write.
struct JsonLimits {
    std::size_t bytes = mebibyte;
    int nesting = 16;
    int values = 10'000;
};

/// Accepts comments. A repeated key is a fault, but the rest of the document is still given.
std::optional<JsonValue> parseJson(const std::string& text, FileFaults& faults,
                                   const JsonLimits& limits);

/// The value as a fault would mention it: `12`, `"ten"` or `a list of 3`.
std::string describe(const JsonValue& value);

}  // namespace battleship
