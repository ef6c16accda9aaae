#pragma once

#include <functional>
#include <string>

#include <CLI/CLI.hpp>

#include "engine/text/numbers.hpp"
#include "game/app/options.hpp"
#include "game/language/translation.hpp"

namespace battleship {

[[noreturn]] void reject(const std::string& option, const std::string& text,
                         const std::string& expected);

/// CLI11 alone would read 010 as eight, and let a negative number wrap round.
template <typename Number>
Number wholeNumber(const std::string& option, const std::string& text, Number lowest,
                   Number highest) {
    const auto number = numberFrom<Number>(text);
    if (!number || *number < lowest || *number > highest)
        reject(option, text, tr("a whole number from {low} to {high}", lowest, highest));
    return *number;
}

/// An empty value is refused, since it would pass for an option that was not given.
CLI::Option* addText(CLI::App& command, const std::string& name, const std::string& placeholder,
                     const std::string& help, const std::function<void(const std::string&)>& take);
CLI::Option* addId(CLI::App& command, const std::string& name, const std::string& placeholder,
                   const std::string& help, std::string& id);

// Those that several commands have.
void addRulesOption(CLI::App& command, Options& options);
void addSeedOption(CLI::App& command, Options& options, const std::string& help);
void addShowOptions(CLI::App& command, Options& options);

}  // namespace battleship
