#pragma once

#include <charconv>
#include <concepts>
#include <optional>
#include <string_view>

namespace battleship {

/// Nothing unless the whole text is a decimal number that the type can hold.
template <std::integral Number>
std::optional<Number> numberFrom(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return number;
}

}  // namespace battleship
