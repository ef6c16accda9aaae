#include "engine/io/files/text_file.hpp"

#include <algorithm>
#include <fstream>
#include <span>
#include <string_view>

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include "engine/text/unicode.hpp"

namespace battleship {
namespace {

namespace fs = std::filesystem;

std::optional<std::string> readBytes(const fs::path& file, FileFaults& faults,
                                     std::uintmax_t sizeLimit) {
    // Only a regular file has a size, so this also turns away a pipe, which could block for ever.
    std::error_code error;
    const std::uintmax_t size = fs::file_size(file, error);
    if (error) {
        faults.addUnread(error == std::errc::not_supported
                             ? phrase("expected a readable file: this is a pipe or a device")
                             : phrase("expected a readable file: {reason}", error.message()));
        return std::nullopt;
    }
    if (size > sizeLimit) {
        faults.addUnread(phrase("too large; expected at most {size} MiB", sizeLimit / mebibyte));
        return std::nullopt;
    }
    std::string bytes(size, '\0');
    if (!std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
        faults.addUnread(phrase("expected a readable file; check its permissions"));
        return std::nullopt;
    }
    return bytes;
}

/// From the encoding that a byte-order mark names, or else from `unmarked`. UTF-8 is left as it
/// is, so that a stray byte can be reported.
std::string decoded(std::string_view bytes, const char* unmarked) {
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t markSize = 0;
    const char* marked = ucnv_detectUnicodeSignature(bytes.data(), static_cast<int>(bytes.size()),
                                                     &markSize, &status);
    bytes.remove_prefix(markSize);
    const std::string_view encoding = marked != nullptr ? marked : unmarked;
    if (encoding == "UTF-8") return std::string(bytes);
    std::string text;
    return icu::UnicodeString(bytes.data(), static_cast<int>(bytes.size()), encoding.data())
        .toUTF8String(text);
}

/// Only ICU's guesses at Unicode are taken. A placement file is too short for it to tell one
/// legacy code page from another, and it takes "Cañonero" in Windows-1252 for Polish.
const char* encodingOf(std::string_view bytes, const char* codePage) {
    constexpr int noEvidence = 10;
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int>(bytes.size()), &status);
    std::int32_t count = 0;
    const UCharsetMatch** bestFirst = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const UCharsetMatch* match : std::span(bestFirst, count)) {
        const char* name = ucsdet_getName(match, &status);
        if (std::string_view(name).starts_with("UTF") &&
            ucsdet_getConfidence(match, &status) > noEvidence)
            return name;
    }
    return codePage;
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
    faults.addAtEndOf(text.substr(0, stray), phrase("expected text saved as UTF-8, found {byte}",
                                                    inQuotes(text.substr(stray, 1))));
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
    return checkedAsText(withLineFeeds(decoded(*bytes, "UTF-8")), faults);
}

std::optional<std::string> readSpreadsheetText(const fs::path& file, FileFaults& faults,
                                               const std::string& codePage) {
    const auto bytes = readBytes(file, faults, mebibyte);
    if (!bytes) return std::nullopt;
    if (isWorkbook(*bytes)) {
        faults.addOnLine(1,
                         phrase("expected text, found a workbook or an archive; save it as CSV"));
        return std::nullopt;
    }
    return checkedAsText(withLineFeeds(decoded(*bytes, encodingOf(*bytes, codePage.c_str()))),
                         faults);
}

}  // namespace battleship
