#include "engine/text/plain_characters.hpp"

#include <optional>

#include "engine/text/unicode.hpp"

namespace battleship {

namespace {

std::optional<char32_t> plainFormOf(char32_t character) {
    const auto isOneOf = [&](std::u32string_view set) {
        return set.find(character) != std::u32string_view::npos;
    };
    constexpr char32_t endOfFileMark = 0x1A;
    if (character == endOfFileMark || isOneOf(U"\u00AD\u200B\u200E\u200F\u2060\uFEFF")) {
        return std::nullopt;
    }
    if (isOneOf(U"\u00A0\u2002\u2003\u2007\u2009\u202F\u3000")) return U' ';
    if (isOneOf(U"\u201C\u201D\u201E\u00AB\u00BB")) return U'"';
    if (isOneOf(U"\u2018\u2019\u201A")) return U'\'';
    if (isOneOf(U"\u2010\u2011\u2013\u2014")) return U'-';
    const bool isFullWidth = character >= U'\uFF01' && character <= U'\uFF5E';
    return isFullWidth ? character - U'\uFF01' + U'!' : character;
}

}  // namespace

std::string withPlainCharacters(std::string_view text) {
    std::u32string plain;
    for (const char32_t character : decodeUtf8(text)) {
        if (const auto form = plainFormOf(character)) plain += *form;
    }
    return encodeUtf8(plain);
}

}  // namespace battleship
