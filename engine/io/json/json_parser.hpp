#pragma once

#include <nlohmann/json_fwd.hpp>

#include "engine/io/files/file_faults.hpp"
#include "engine/io/files/text_file.hpp"

namespace battleship {

/// Its objects keep their keys in the order written.
using Json = nlohmann::ordered_json;

/// What a file may cost to read. The defaults are for files that people write.
struct JsonLimits {
    std::size_t bytes = mebibyte;
    int nesting = 16;
    int values = 10'000;
};

/// Accepts comments. A repeated key is a fault, but the rest of the document is still given.
std::optional<Json> parseJson(const std::string& text, FileFaults& faults,
                              const JsonLimits& limits);

}  // namespace battleship
