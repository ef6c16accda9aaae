#pragma once

#include <filesystem>
#include <vector>

#include "engine/text/phrase.hpp"
#include "engine/text/unicode.hpp"

namespace battleship {

/// Puts every word in the first of these languages that has a catalogue under `folder`, or else in
/// English. They are given as in LANGUAGE: "pt_BR:es". No system locale is needed.
void useLanguage(std::string_view preferences, const std::filesystem::path& folder);
/// What LANGUAGE or the locale's variables ask for.
std::string systemLanguages();

/// One that Settings offers.
struct Language {
    /// As in LANGUAGE.
    std::string id;
    /// In the language itself.
    std::string name;
};

/// English, and then each catalogue under `folder` that gives its language's name.
std::vector<Language> languagesIn(const std::filesystem::path& folder);

/// The `Phrase::Lookup` for the language in use.
const char* inPlayersLanguage(const Phrase& phrase);

/// For words that have another sense elsewhere.
std::string trIn(const char* context, const char* text);

/// In the player's language.
std::string tr(const Phrase& phrase);

template <typename... Values>
std::string tr(Pattern<sizeof...(Values)> pattern, const Values&... values) {
    return tr(phrase(pattern, values...));
}

template <typename... Values>
std::string trPlural(const char* one, Pattern<sizeof...(Values)> many, std::integral auto count,
                     const Values&... values) {
    return tr(pluralPhrase(one, many, count, values...));
}

/// A name or a remark from a config file. A player's own stays as it is.
inline std::string trConfig(std::string_view text) {
    return tr(fromConfig(text));
}

/// "Pacific: a hit earns another shot", or the label alone if there is no text.
inline std::string labelled(const std::string& label, const std::string& text) {
    return text.empty() ? label : tr("{label}: {text}", label, text);
}

/// The clause with a capital letter and a full stop.
inline std::string sentence(const Phrase& clause) {
    return capitalised(tr(clause)) + '.';
}

/// Empty stays empty.
inline std::string withFullStop(const std::string& note) {
    return note.empty() ? note : note + '.';
}

/// Labels or sentences that each stand alone. Empty ones are left out.
std::string joined(const std::vector<std::string>& parts, std::string_view between = "  ·  ");

}  // namespace battleship
