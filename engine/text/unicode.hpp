#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace battleship {

/// Each byte that is not part of a well-formed character becomes U+FFFD.
std::u32string decodeUtf8(std::string_view text);
std::string encodeUtf8(std::u32string_view text);
/// The offset of the first byte that is not part of a well-formed character, if any.
std::optional<std::size_t> findInvalidUtf8(std::string_view text);

/// True for a character that would steer a terminal, break a line or reorder it.
bool isControl(char32_t character);
bool isLetter(char32_t character);
/// True for what may follow a letter in a word: a digit, or an accent or vowel sign.
bool isDigitOrMark(char32_t character);

/// The text with control characters and stray bytes escaped, so that it is safe to show.
std::string printable(std::string_view text);
/// The text made printable and trimmed, in no more than that many characters.
std::string printableLine(std::string_view text, std::size_t longest);
/// The text made printable, cut short if it is long, and put in double quotes.
std::string inQuotes(std::string_view text);

/// These work in any alphabet, whatever the locale.
std::string lowerCase(std::string_view text);
std::string upperCase(std::string_view text);
/// With its first letter a capital.
std::string capitalised(std::string_view text);
/// The same for any two texts that differ only in case, or in how their accents are encoded.
std::string caseFolded(std::string_view text);
/// With each letter and its accents as one character, where there is one.
std::string composed(std::string_view text);

std::string_view trimmed(std::string_view text);
/// The parts of the text between any of the `breaks`.
std::vector<std::string> wordsOf(std::string_view text, std::string_view breaks);

/// The one of `known` that `word` is most likely a misspelling of, if any is close.
std::optional<std::string> nearestWord(std::string_view word,
                                       const std::vector<std::string>& known);

}  // namespace battleship
