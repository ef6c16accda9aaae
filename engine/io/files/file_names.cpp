#include "engine/io/files/file_names.hpp"

#include <charconv>

#include <fmt/format.h>

#include "engine/io/system.hpp"
#include "engine/text/unicode.hpp"

namespace battleship {
namespace {

/// Windows keeps these for itself, whatever follows a dot.
bool namesDevice(std::string_view name) {
    const std::string word = lowerCase(trimmed(name.substr(0, name.find('.'))));
    const bool isPort = word.size() == 4 && (word.starts_with("com") || word.starts_with("lpt")) &&
                        word.back() >= '0' && word.back() <= '9';
    return isPort || word == "con" || word == "prn" || word == "aux" || word == "nul";
}

std::string percentDecoded(std::string_view text) {
    std::string bytes;
    for (; !text.empty(); text.remove_prefix(1)) {
        unsigned char byte = 0;
        const bool isEscape =
            text.size() >= 3 && text.front() == '%' &&
            std::from_chars(&text[1], text.data() + 3, byte, 16).ptr == text.data() + 3;
        bytes += isEscape ? static_cast<char>(byte) : text.front();
        if (isEscape) text.remove_prefix(2);
    }
    return bytes;
}

}  // namespace

std::string stemForName(std::string_view name) {
    constexpr std::string_view barred = "/\\:*?\"<>|%";
    std::string stem;
    for (const char byte : name) {
        const bool escaped = barred.find(byte) != std::string_view::npos ||
                             (stem.empty() && (byte == '.' || namesDevice(name)));
        stem +=
            escaped ? fmt::format("%{:02X}", static_cast<unsigned char>(byte)) : std::string{byte};
    }
    return stem;
}

std::string nameInStem(std::string_view stem) {
    const std::string name = percentDecoded(stem);
    return stemForName(name) == stem ? name : std::string(stem);
}

std::filesystem::path typedPath(std::string_view text) {
    constexpr std::string_view scheme = "file://";
    text = trimmed(text);
    if (text.size() >= 2 && text.front() == text.back() &&
        (text.front() == '"' || text.front() == '\''))
        text = text.substr(1, text.size() - 2);
    if (text.starts_with(scheme)) return pathNamed(percentDecoded(text.substr(scheme.size())));
    if (text == "~") return userHome();
    return text.starts_with("~/") ? userHome() / pathNamed(text.substr(2)) : pathNamed(text);
}

}  // namespace battleship
