#pragma once

#include <string>
#include <string_view>

namespace battleship {

inline bool mentions(std::string_view text, std::string_view words) {
    return text.find(words) != std::string_view::npos;
}

inline int occurrences(const std::string& text, const std::string& words) {
    int count = 0;
    for (std::size_t at = text.find(words); at != std::string::npos; at = text.find(words, at + 1))
        ++count;
    return count;
}

/// Throws if the text has no `original`.
inline std::string withFirstReplaced(std::string text, const std::string& original,
                                     const std::string& replacement) {
    return text.replace(text.find(original), original.size(), replacement);
}

}  // namespace battleship
