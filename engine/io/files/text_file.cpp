#include "engine/io/files/text_file.hpp"

#include <algorithm>
#include <bit>
#include <fstream>
#include <string_view>

#include <fmt/format.h>

#include "engine/io/text.hpp"

namespace battleship {
namespace {

namespace fs = std::filesystem;

std::optional<std::string> readBytes(const fs::path& file, FileFaults& faults,
                                     std::uintmax_t sizeLimit) {
    // Only a regular file has a size, so this also turns away a pipe, which could block for ever.
    std::error_code error;
    const std::uintmax_t size = fs::file_size(file, error);
    if (error) {
        faults.addUnread("expected a readable file: " + (error == std::errc::not_supported
                                                             ? "this is a pipe or a device"
                                                             : error.message()));
        return std::nullopt;
    }
    if (size > sizeLimit) {
        faults.addUnread(fmt::format("too large; expected at most {:g} MiB",
                                     static_cast<double>(sizeLimit) / mebibyte));
        return std::nullopt;
    }
    std::string bytes(size, '\0');
    if (!std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
        faults.addUnread("expected a readable file; check its permissions");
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

std::string fromWindows1252(std::string_view bytes) {
    // Every byte outside this run stands for the character of the same number.
    constexpr char32_t firstOfRun = 0x80;
    constexpr std::u32string_view run =
        U"\u20AC\uFFFD\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\uFFFD"
        U"\u017D\uFFFD\uFFFD\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A"
        U"\u0153\uFFFD\u017E\u0178";
    std::u32string text;
    for (const char byte : bytes) {
        const char32_t code = static_cast<unsigned char>(byte);
        const bool inRun = code >= firstOfRun && code < firstOfRun + run.size();
        text += inRun ? run[code - firstOfRun] : code;
    }
    return encodeUtf8(text);
}

/// In UTF-16 the high byte of a digit, a separator or a Latin letter is zero.
std::optional<std::endian> guessUtf16Order(std::string_view bytes) {
    std::size_t zerosFirst = 0;
    std::size_t zerosSecond = 0;
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        if (bytes[index] == '\0') ++(index % 2 == 0 ? zerosFirst : zerosSecond);
    }
    const std::size_t telling = bytes.size() / 8;
    if (zerosFirst > zerosSecond + telling) return std::endian::big;
    if (zerosSecond > zerosFirst + telling) return std::endian::little;
    return std::nullopt;
}

std::string decodeByGuess(std::string_view bytes) {
    const bool markedUtf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    if (markedUtf16) return decodeByMark(bytes);
    if (const auto order = guessUtf16Order(bytes)) return fromUtf16(bytes, *order);
    const std::string text = decodeByMark(bytes);
    return findInvalidUtf8(text) ? fromWindows1252(text) : text;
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

std::optional<std::string> checkedAsText(std::string text, FileFaults& faults) {
    const std::size_t stray =
        std::min(findInvalidUtf8(text).value_or(std::string::npos), text.find('\0'));
    if (stray == std::string::npos) return text;
    faults.addAtEndOf(text.substr(0, stray),
                      "expected text saved as UTF-8, found " + inQuotes(text.substr(stray, 1)));
    return std::nullopt;
}

bool isWorkbook(std::string_view bytes) {
    constexpr std::string_view xlsxOrOds = "PK\x03\x04";
    constexpr std::string_view xls = "\xD0\xCF\x11\xE0";
    return bytes.starts_with(xlsxOrOds) || bytes.starts_with(xls);
}

}  // namespace

std::optional<std::string> readTextFile(const fs::path& file, FileFaults& faults,
                                        std::uintmax_t sizeLimit) {
    const auto bytes = readBytes(file, faults, sizeLimit);
    if (!bytes) return std::nullopt;
    return checkedAsText(withLineFeeds(decodeByMark(*bytes)), faults);
}

std::optional<std::string> readSpreadsheetText(const fs::path& file, FileFaults& faults) {
    const auto bytes = readBytes(file, faults, mebibyte);
    if (!bytes) return std::nullopt;
    if (isWorkbook(*bytes)) {
        faults.addOnLine(1, "expected text, found a workbook or an archive; save it as CSV");
        return std::nullopt;
    }
    return checkedAsText(withLineFeeds(decodeByGuess(*bytes)), faults);
}

}  // namespace battleship
