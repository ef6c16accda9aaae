#include "engine/text/phrase.hpp"

#include <map>
#include <span>

#include "engine/text/unicode.hpp"

namespace battleship {
namespace {

/// Calls `replace` on each `{gap}`. Nothing that it returns is searched again.
std::string withGapsFilled(std::string_view pattern,
                           const std::function<std::string(std::string_view)>& replace) {
    std::string filled;
    while (!pattern.empty()) {
        const std::size_t end = pattern.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", 1);
        const bool isGap = pattern[0] == '{' && end != pattern.npos && pattern[end] == '}';
        const std::string_view part = pattern.substr(0, isGap ? end + 1 : pattern.find('{', 1));
        filled += isGap ? replace(part) : part;
        pattern.remove_prefix(part.size());
    }
    return filled;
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
    withGapsFilled(plural != nullptr ? plural : text.c_str(), [&](std::string_view gap) {
        if (gap == "{count}") return std::string();
        // A translation may move a ship's name from inside a sentence to its start.
        const bool isClause = text.front() >= 'a' && text.front() <= 'z';
        const bool opensSentence = argument->kind == Kind::Config && !isClause &&
                                   words.starts_with(gap) && !text.starts_with(gap);
        const std::string value = (argument++)->in(language);
        values[gap] = opensSentence ? capitalised(value) : value;
        return std::string();
    });
    return withGapsFilled(words, [&](std::string_view gap) {
        return values.contains(gap) ? values[gap] : std::string(gap);
    });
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
