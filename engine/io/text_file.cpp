#include "engine/io/text_file.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <fstream>
#include <string_view>

#include "engine/rules/text.hpp"

namespace battleship {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t largestFile = 1 << 20;

std::optional<std::string> readBytes(const fs::path& file, FileFaults& faults) {
    // Only a regular file has a size, so this also turns away a pipe, which could block for ever.
    std::error_code error;
    const std::uintmax_t size = fs::file_size(file, error);
    if (error) {
        faults.add("expected a readable file: " + error.message());
        return std::nullopt;
    }
    if (size > largestFile) {
        faults.add("too large; expected at most 1 MiB");
        return std::nullopt;
    }
    std::string bytes(size, '\0');
    if (!std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
        faults.add("expected a readable file; check its permissions");
        return std::nullopt;
    }
    return bytes;
}

/// A surrogate without its partner comes out as invalid UTF-8, and is reported as such.
std::string fromUtf16(std::string_view bytes, std::endian order) {
    const std::size_t highByte = order == std::endian::big ? 0 : 1;
    std::u32string text;
    for (; bytes.size() >= 2; bytes.remove_prefix(2)) {
        const char32_t unit = static_cast<unsigned char>(bytes[highByte]) << 8 |
                              static_cast<unsigned char>(bytes[1 - highByte]);
        const bool endsPair = unit >> 10 == 0x37 && !text.empty() && text.back() >> 10 == 0x36;
        if (endsPair) {
            text.back() = 0x10000 + ((text.back() & 0x3FF) << 10 | (unit & 0x3FF));
        } else {
            text += unit;
        }
    }
    return encodeUtf8(text);
}

std::string decodeByMark(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return fromUtf16(bytes.substr(2), std::endian::little);
    if (bytes.starts_with("\xFE\xFF")) return fromUtf16(bytes.substr(2), std::endian::big);
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    return std::string(bytes);
}

std::string withLineFeeds(std::string_view text) {
    std::string plain;
    char previous = '\0';
    for (const char byte : text) {
        if (byte != '\n' || previous != '\r') plain += byte == '\r' ? '\n' : byte;
        previous = byte;
    }
    return plain;
}

}  // namespace

std::optional<std::string> readTextFile(const fs::path& file, FileFaults& faults) {
    const auto bytes = readBytes(file, faults);
    if (!bytes) return std::nullopt;
    std::string text = withLineFeeds(decodeByMark(*bytes));
    const std::size_t stray =
        std::min(findInvalidUtf8(text).value_or(std::string::npos), text.find('\0'));
    if (stray == std::string::npos) return text;
    faults.addAtEndOf(text.substr(0, stray),
                      "expected text saved as UTF-8, found " + inQuotes(text.substr(stray, 1)));
    return std::nullopt;
}

}  // namespace battleship
