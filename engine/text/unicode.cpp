#include "engine/text/unicode.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <memory>

#include <fmt/format.h>
#include <utf8proc.h>

namespace battleship {
namespace {

constexpr char32_t replacementCharacter = 0xFFFD;
constexpr std::size_t longestQuotation = 40;

const utf8proc_uint8_t* bytesOf(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// Takes one character from the front of the text, or else one stray byte.
std::optional<char32_t> takeCharacter(std::string_view& text) {
    utf8proc_int32_t character = 0;
    const auto size = utf8proc_iterate(bytesOf(text), std::ssize(text), &character);
    text.remove_prefix(size > 0 ? size : 1);
    return size > 0 ? std::optional<char32_t>(character) : std::nullopt;
}

void appendCharacter(std::string& text, char32_t character) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
    text.append(bytes.begin(), bytes.begin() + size);
}

std::string_view categoryOf(char32_t character) {
    return utf8proc_category_string(static_cast<utf8proc_int32_t>(character));
}

/// Stray bytes are kept as they are.
std::string withEachCharacter(std::string_view text, utf8proc_int32_t (*change)(utf8proc_int32_t)) {
    std::string changed;
    while (!text.empty()) {
        const char firstByte = text.front();
        if (const auto character = takeCharacter(text)) {
            appendCharacter(changed, change(static_cast<utf8proc_int32_t>(*character)));
        } else {
            changed += firstByte;
        }
    }
    return changed;
}

/// Greek drops its stress marks in a word of capitals.
utf8proc_int32_t unstressedCapital(utf8proc_int32_t character) {
    constexpr std::u32string_view stressed = U"ΆΈΉΊΌΎΏΐΰ";
    constexpr std::u32string_view plain = U"ΑΕΗΙΟΥΩΪΫ";

    const utf8proc_int32_t capital = utf8proc_toupper(character);
    const std::size_t place = stressed.find(capital);
    return place == std::u32string_view::npos ? capital
                                              : static_cast<utf8proc_int32_t>(plain[place]);
}

/// Text with stray bytes is returned as it is.
std::string normalised(std::string_view text, int options) {
    utf8proc_uint8_t* mapped = nullptr;
    const auto size = utf8proc_map(bytesOf(text), std::ssize(text), &mapped,
                                   static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
    return size < 0 ? std::string(text) : std::string(mapped, mapped + size);
}

std::string takePrintable(std::string_view& text) {
    const auto firstByte = static_cast<unsigned char>(text.front());
    const auto character = takeCharacter(text);
    if (!character) return fmt::format("\\x{:02x}", firstByte);
    if (isControl(*character)) return fmt::format("\\u{:04x}", std::uint32_t{*character});
    return encodeUtf8({&*character, 1});
}

/// Counts letters added, dropped, changed, or swapped with a neighbour.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector edits(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) edits[i][0] = i;
    for (std::size_t j = 0; j <= b.size(); ++j) edits[0][j] = j;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t changed = a[i - 1] == b[j - 1] ? 0 : 1;
            edits[i][j] =
                std::min({edits[i - 1][j] + 1, edits[i][j - 1] + 1, edits[i - 1][j - 1] + changed});
            const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (swapped) edits[i][j] = std::min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
    }
    return edits[a.size()][b.size()];
}

}  // namespace

std::u32string decodeUtf8(std::string_view text) {
    std::u32string decoded;
    while (!text.empty()) decoded += takeCharacter(text).value_or(replacementCharacter);
    return decoded;
}

std::string encodeUtf8(std::u32string_view text) {
    std::string encoded;
    for (const char32_t character : text) appendCharacter(encoded, character);
    return encoded;
}

std::optional<std::size_t> findInvalidUtf8(std::string_view text) {
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t offset = text.size() - rest.size();
        if (!takeCharacter(rest)) return offset;
    }
    return std::nullopt;
}

bool isControl(char32_t character) {
    const auto within = [&](char32_t low, char32_t high) {
        return character >= low && character <= high;
    };
    const bool breaksOrReorders = within(0x2028, 0x202E) || within(0x2066, 0x2069);
    return character < U' ' || within(0x7F, 0x9F) || breaksOrReorders;
}

bool isLetter(char32_t character) {
    return categoryOf(character).starts_with('L');
}

bool isDigitOrMark(char32_t character) {
    return categoryOf(character) == "Nd" || categoryOf(character).starts_with('M');
}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) shown += takePrintable(text);
    return shown;
}

std::string printableLine(std::string_view text, std::size_t longest) {
    return std::string(
        trimmed(encodeUtf8(decodeUtf8(printable(trimmed(text))).substr(0, longest))));
}

std::string inQuotes(std::string_view text) {
    std::string shown;
    for (std::size_t count = 0; count < longestQuotation && !text.empty(); ++count) {
        shown += takePrintable(text);
    }
    return fmt::format("\"{}{}\"", shown, text.empty() ? "" : "...");
}

std::string lowerCase(std::string_view text) {
    return withEachCharacter(text, utf8proc_tolower);
}

std::string upperCase(std::string_view text) {
    std::string spelled = composed(text);
    constexpr std::string_view sharpS = "ß";
    for (auto at = spelled.find(sharpS); at != std::string::npos; at = spelled.find(sharpS, at))
        spelled.replace(at, sharpS.size(), "SS");
    return withEachCharacter(spelled, unstressedCapital);
}

std::string capitalised(std::string_view text) {
    std::string_view rest = text;
    if (!rest.empty()) takeCharacter(rest);
    return withEachCharacter(text.substr(0, text.size() - rest.size()), utf8proc_totitle)
        .append(rest);
}

std::string caseFolded(std::string_view text) {
    return normalised(text, UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
}

std::string composed(std::string_view text) {
    return normalised(text, UTF8PROC_COMPOSE);
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string> wordsOf(std::string_view text, std::string_view breaks) {
    std::vector<std::string> words;
    while (!text.empty()) {
        const std::string_view word = text.substr(0, text.find_first_of(breaks));
        if (!word.empty()) words.emplace_back(word);
        text.remove_prefix(std::min(word.size() + 1, text.size()));
    }
    return words;
}

std::optional<std::string> nearestWord(std::string_view word,
                                       const std::vector<std::string>& known) {
    std::optional<std::string> nearest;
    std::size_t fewestEdits = word.size();
    for (const std::string& candidate : known) {
        const std::size_t tolerated = std::max<std::size_t>(1, candidate.size() / 3);
        if (word.size() > candidate.size() + tolerated) continue;
        const std::size_t edits = editDistance(lowerCase(word), lowerCase(candidate));
        if (edits <= tolerated && edits < fewestEdits) {
            nearest = candidate;
            fewestEdits = edits;
        }
    }
    return nearest;
}

}  // namespace battleship
