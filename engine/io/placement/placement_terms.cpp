#include "engine/io/placement/placement_terms.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include "engine/text/unicode.hpp"

namespace battleship {
namespace {

using Kind = Term::Kind;

/// Its digits, for a number as in `7`, `7.`, `7.0` or half of `(7,2)`.
std::optional<std::string> wholeNumberIn(std::string_view text) {
    if (text.starts_with('(')) text.remove_prefix(1);
    if (text.ends_with(')')) text.remove_suffix(1);
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    const std::string_view rest = text.substr(digits.size());
    const bool hasNoFraction =
        rest.empty() || (rest.front() == '.' && rest.find_first_not_of('0', 1) == rest.npos);
    if (digits.empty() || !hasNoFraction) return std::nullopt;
    return std::string(digits);
}

Term termFor(const std::string& text, const ShipNames& names) {
    // I15 is a cell, even where a ship is called I-15.
    if (!isPlainCell(text) && names.find(text)) return {Kind::Ship, text};
    if (isPlausibleCell(text)) return {Kind::Cell, text};
    if (const auto digits = wholeNumberIn(text)) return {Kind::Number, *digits};
    return {parseDirection(text) ? Kind::Direction : Kind::Other, text};
}

bool isFiller(const std::string& word) {
    constexpr std::array<std::string_view, 8> fillers{"to", "from", "at", "-",
                                                      "->", "→",    "..", "*"};
    return std::ranges::count(fillers, lowerCase(word)) > 0;
}

/// A lone letter may be a column.
bool meansNothing(const Term& term) {
    return term.is(Kind::Other) && term.text.size() > 1;
}

/// Takes the longest name or direction from the front of the words, or else one word.
Term takeTerm(std::span<const std::string>& words, const ShipNames& names) {
    Term longest = termFor(words.front(), names);
    std::size_t taken = 1;
    std::string phrase = words.front();
    for (std::size_t count = 2; count <= std::min(words.size(), names.mostWords()); ++count) {
        phrase += ' ' + words[count - 1];
        const Term term = termFor(phrase, names);
        if (!term.is(Kind::Ship) && !term.is(Kind::Direction)) continue;
        longest = term;
        taken = count;
    }
    words = words.subspan(taken);
    return longest;
}

/// The two cells of `B2-F2` or `B2..F2`. Any other term is returned as it is.
std::vector<Term> splitRange(const Term& term, const ShipNames& names) {
    if (!term.is(Kind::Other)) return {term};
    std::vector<Term> parts;
    for (const std::string& word : wordsOf(term.text, "-.")) parts.push_back(termFor(word, names));
    if (parts.size() < 2 || std::ranges::any_of(parts, meansNothing)) return {term};
    return parts;
}

std::vector<Term> termsAmongWords(const std::string& field, const ShipNames& names) {
    const std::vector<std::string> words = wordsOf(field.substr(0, field.find(" #")), " \t,;:=()");
    std::vector<Term> terms;
    for (std::span<const std::string> rest = words; !rest.empty();) {
        const Term next = takeTerm(rest, names);
        if (next.is(Kind::Other) && isFiller(next.text)) continue;
        for (const Term& term : splitRange(next, names)) {
            // "Light Cruiser" is an unknown ship, and "new in 1942" is a note.
            const bool goesOn =
                !terms.empty() && terms.back().is(Kind::Other) &&
                (meansNothing(term) || term.is(Kind::Ship) ||
                 (term.is(Kind::Number) && terms.size() > 2 && meansNothing(terms.back())));
            if (goesOn) {
                terms.back().text += ' ' + term.text;
            } else {
                terms.push_back(term);
            }
        }
    }
    return terms;
}

}  // namespace

std::vector<Term> termsOf(const std::vector<std::string>& fields, const ShipNames& names) {
    const bool isOneField = std::ssize(fields) - std::ranges::count(fields, "") == 1;
    std::vector<Term> terms;
    for (std::size_t column = 0; column < fields.size(); ++column) {
        if (fields[column].empty()) continue;
        std::vector<Term> parts{termFor(fields[column], names)};
        if (parts.front().is(Kind::Other)) {
            std::vector<Term> words = termsAmongWords(fields[column], names);
            if (isOneField || std::ranges::none_of(words, meansNothing)) parts = std::move(words);
        }
        for (Term& part : parts) {
            part.column = isOneField ? terms.size() : column;
            terms.push_back(std::move(part));
        }
    }
    return terms;
}

}  // namespace battleship
