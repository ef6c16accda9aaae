#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/io/file_faults.hpp"

namespace battleship {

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

/// Accepts comments. A repeated key is a fault, but the rest of the document is still given.
std::optional<JsonValue> parseJson(const std::string& text, FileFaults& faults);

/// The value as a fault would mention it: `12`, `"ten"` or `a list of 3`.
std::string describe(const JsonValue& value);

}  // namespace battleship
