#include "engine/io/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include <fmt/format.h>

namespace battleship {
namespace {

constexpr char32_t replacementCharacter = 0xFFFD;
constexpr std::size_t longestQuotation = 40;

/// The first character that needs 1, 2, 3 and 4 bytes.
constexpr std::array<char32_t, 4> firstOfSize{0, 0x80, 0x800, 0x10000};

/// Takes one character from the front of the text, or else one stray byte.
std::optional<char32_t> takeCharacter(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    const int size = std::countl_one(lead);
    if (size == 0) return lead;
    if (size == 1 || size > 4 || std::ssize(text) < size - 1) return std::nullopt;

    char32_t character = lead & (0x7FU >> size);
    for (const char byte : text.substr(0, size - 1)) {
        if ((byte & 0xC0) != 0x80) return std::nullopt;
        character = character << 6 | (byte & 0x3F);
    }
    const bool isSurrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < firstOfSize[size - 1] || character > 0x10FFFF || isSurrogate) {
        return std::nullopt;
    }
    text.remove_prefix(size - 1);
    return character;
}

void appendCharacter(std::string& text, char32_t character) {
    constexpr std::array<char32_t, 4> leadMarks{0, 0xC0, 0xE0, 0xF0};
    int following = 3;
    while (character < firstOfSize[following]) --following;
    text += static_cast<char>(leadMarks[following] | character >> (6 * following));
    while (following-- > 0) text += static_cast<char>(0x80 | (character >> (6 * following) & 0x3F));
}

std::string takePrintable(std::string_view& text) {
    const auto firstByte = static_cast<unsigned char>(text.front());
    const auto character = takeCharacter(text);
    if (!character) return fmt::format("\\x{:02x}", firstByte);
    if (isControl(*character)) return fmt::format("\\u{:04x}", std::uint32_t{*character});
    return encodeUtf8({&*character, 1});
}

/// Counts letters added, dropped, changed, or swapped with a neighbour.
std::size_t slipsBetween(std::string_view a, std::string_view b) {
    std::vector slips(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) slips[i][0] = i;
    for (std::size_t j = 0; j <= b.size(); ++j) slips[0][j] = j;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t changed = a[i - 1] == b[j - 1] ? 0 : 1;
            slips[i][j] =
                std::min({slips[i - 1][j] + 1, slips[i][j - 1] + 1, slips[i - 1][j - 1] + changed});
            const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (swapped) slips[i][j] = std::min(slips[i][j], slips[i - 2][j - 2] + 1);
        }
    }
    return slips[a.size()][b.size()];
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

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) shown += takePrintable(text);
    return shown;
}

std::string inQuotes(std::string_view text) {
    std::string shown;
    for (std::size_t count = 0; count < longestQuotation && !text.empty(); ++count) {
        shown += takePrintable(text);
    }
    return fmt::format("\"{}{}\"", shown, text.empty() ? "" : "...");
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::optional<std::string> nearestWord(std::string_view word,
                                       const std::vector<std::string>& known) {
    std::optional<std::string> nearest;
    std::size_t fewestSlips = word.size();
    for (const std::string& candidate : known) {
        const std::size_t tolerated = std::max<std::size_t>(1, candidate.size() / 3);
        if (word.size() > candidate.size() + tolerated) continue;
        const std::size_t slips = slipsBetween(lowerCase(word), lowerCase(candidate));
        if (slips <= tolerated && slips < fewestSlips) {
            nearest = candidate;
            fewestSlips = slips;
        }
    }
    return nearest;
}

std::string listOfChoices(const std::vector<std::string>& words) {
    std::string list;
    for (const std::string& word : words) {
        if (!list.empty()) list += &word == &words.back() ? " or " : ", ";
        list += inQuotes(word);
    }
    return list;
}

}  // namespace battleship
