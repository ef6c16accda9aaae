#include "engine/text/phrase.hpp"

#include <map>
#include <span>

#include "engine/text/unicode.hpp"

namespace battleship {
namespace {

/// Of the `{gap}` that the text starts with, or 0.
std::size_t lengthOfGap(std::string_view text) {
    const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", 1);
    return text.starts_with('{') && end != text.npos && text[end] == '}' ? end + 1 : 0;
}

/// Each `{gap}`, and the text between them.
std::vector<std::string_view> splitAtGaps(std::string_view pattern) {
    std::vector<std::string_view> parts;
    while (!pattern.empty()) {
        const std::size_t gap = lengthOfGap(pattern);
        parts.push_back(pattern.substr(0, gap > 0 ? gap : pattern.find('{', 1)));
        pattern.remove_prefix(parts.back().size());
    }
    return parts;
}

}  // namespace

std::string Phrase::in(const Lookup& language) const {
    const char* translation = language && kind != Kind::Verbatim ? language(*this) : nullptr;
    std::string words = plural != nullptr && count != 1 ? plural : text;
    if (translation != nullptr) words = translation;
    if (kind != Kind::Pattern) {
        for (const Phrase& argument : arguments) words += argument.in(language);
        return words;
    }

    std::map<std::string_view, std::string> values{{"{count}", std::to_string(count)}};
    auto argument = arguments.begin();
    for (const std::string_view gap : splitAtGaps(plural != nullptr ? plural : text.c_str())) {
        if (lengthOfGap(gap) == 0 || gap == "{count}") continue;
        // A translation may move a ship's name from inside a sentence to its start.
        const bool isClause = text.front() >= 'a' && text.front() <= 'z';
        const bool opensSentence = argument->kind == Kind::Config && !isClause &&
                                   words.starts_with(gap) && !text.starts_with(gap);
        const std::string value = (argument++)->in(language);
        values[gap] = opensSentence ? capitalised(value) : value;
    }
    std::string filled;
    for (const std::string_view part : splitAtGaps(words))
        filled += values.contains(part) ? values[part] : part;
    return filled;
}

Phrase verbatim(std::string_view text) {
    return {Phrase::Kind::Verbatim, std::string(text)};
}

Phrase fromConfig(std::string_view text) {
    return {Phrase::Kind::Config, std::string(text)};
}

Phrase operator+(std::string_view prefix, Phrase rest) {
    return {Phrase::Kind::Verbatim, std::string(prefix), {std::move(rest)}};
}

Phrase listOfChoices(const std::vector<std::string>& words) {
    if (words.size() < 2) return verbatim(words.empty() ? "" : inQuotes(words.front()));
    std::string others;
    for (const std::string& word : std::span(words).first(words.size() - 1))
        others += (others.empty() ? "" : ", ") + inQuotes(word);
    return phrase("{others} or {last}", others, inQuotes(words.back()));
}

}  // namespace battleship
