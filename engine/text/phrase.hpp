#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <tl/expected.hpp>

namespace battleship {

/// Words for a player, not yet in any language: an English pattern and what fills its gaps.
struct Phrase {
    enum class Kind {
        /// Never translated and never searched for gaps. Any arguments follow it.
        Verbatim,
        /// A name or a remark from a config file. Only the shipped ones have translations.
        Config,
        Pattern,
    };
    /// Gives a phrase's text in some language, or nothing to leave it in English.
    using Lookup = std::function<const char*(const Phrase&)>;

    Kind kind = Kind::Verbatim;
    std::string text{};
    /// One for each `{gap}`, in the order of the English.
    std::vector<Phrase> arguments{};
    /// Where set, it is the pattern unless `count` is 1. The gap `{count}` takes no argument.
    const char* plural = nullptr;
    int count = 0;

    std::string in(const Lookup& language) const;
    /// For protocols and JSON, which are never translated.
    std::string english() const { return in({}); }

    bool operator==(const Phrase&) const = default;
};

Phrase verbatim(std::string_view text);
Phrase fromConfig(std::string_view text);
/// Marks for the catalogue a name that is kept in English, and shown as a config file's would be.
inline std::string shippedName(const char* name) {
    return name;
}
/// The phrase after something that is the same in every language, such as "FILE:LINE: ".
Phrase operator+(std::string_view prefix, Phrase rest);

/// A literal with a gap for each argument. Any other number of gaps does not compile.
template <std::size_t arguments>
struct Pattern {
    consteval Pattern(const char* literal) : text(literal) {
        std::size_t gaps = 0;
        for (std::string_view rest = text; rest.size() > 1; rest.remove_prefix(1)) {
            if (rest[0] == '{' && rest[1] != ' ' && !rest.starts_with("{count}")) ++gaps;
        }
        if (gaps != arguments) throw "each gap needs one argument";
    }

    const char* text;
};

template <typename Value>
Phrase asPhrase(const Value& value) {
    if constexpr (std::is_same_v<Value, Phrase>) {
        return value;
    } else if constexpr (std::is_integral_v<Value>) {
        return verbatim(std::to_string(value));
    } else {
        return verbatim(value);
    }
}

/// These two also mark their literals for the catalogue.
template <typename... Values>
Phrase phrase(Pattern<sizeof...(Values)> pattern, const Values&... values) {
    return {Phrase::Kind::Pattern, pattern.text, {asPhrase(values)...}};
}

template <typename... Values>
Phrase pluralPhrase(const char* one, Pattern<sizeof...(Values)> many, std::integral auto count,
                    const Values&... values) {
    return {Phrase::Kind::Pattern, one, {asPhrase(values)...}, many.text, static_cast<int>(count)};
}

/// The words quoted as a choice: `"a", "b" or "c"`.
Phrase listOfChoices(const std::vector<std::string>& words);

/// A value, or a clause that tells a player why there is none.
template <typename Value = void>
using Fallible = tl::expected<Value, Phrase>;

template <typename... Values>
tl::unexpected<Phrase> failure(Pattern<sizeof...(Values)> pattern, const Values&... values) {
    return tl::unexpected(phrase(pattern, values...));
}

}  // namespace battleship
