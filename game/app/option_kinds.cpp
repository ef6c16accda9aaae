#include "game/app/option_kinds.hpp"

#include <limits>

#include <fmt/format.h>

namespace battleship {
namespace {

float speedNamed(const std::string& text) {
    if (lowerCase(text) == "instant") return instantSpeed;
    float speed = 0;
    const bool isNumber = CLI::detail::lexical_cast(text, speed);
    if (!isNumber || !(speed >= slowestSpeed))
        reject("--speed", text,
               tr("a number from {slowest} up, or \"instant\"", fmt::to_string(slowestSpeed)));
    return std::min(speed, instantSpeed);
}

}  // namespace

void reject(const std::string& option, const std::string& text, const std::string& expected) {
    throw CLI::ValidationError(option,
                               tr("expected {expected}, not {text}", expected, inQuotes(text)));
}

CLI::Option* addText(CLI::App& command, const std::string& name, const std::string& placeholder,
                     const std::string& help, const std::function<void(const std::string&)>& take) {
    const auto checkThenTake = [name, placeholder, take](const std::string& text) {
        if (text.empty()) reject(name, text, placeholder);
        take(text);
    };
    return command.add_option_function<std::string>(name, checkThenTake, help)
        ->type_name(placeholder);
}

CLI::Option* addId(CLI::App& command, const std::string& name, const std::string& placeholder,
                   const std::string& help, std::string& id) {
    return addText(command, name, placeholder, help, [&id](const std::string& text) { id = text; });
}

void addRulesOption(CLI::App& command, Options& options) {
    addId(command, "--rules", "RULES", tr("The rule set"), options.overrides.rules);
}

void addSeedOption(CLI::App& command, Options& options, const std::string& help) {
    addText(command, "--seed", "N", help, [&](const std::string& text) {
        options.seed = wholeNumber<Seed>("--seed", text, 0, std::numeric_limits<Seed>::max());
    });
}

void addShowOptions(CLI::App& command, Options& options) {
    addText(command, "--speed", "X", tr("Animation speed: 1 is normal, up to \"instant\""),
            [&](const std::string& text) { options.overrides.speed = speedNamed(text); });
    command.add_flag("--mute", options.overrides.mute, tr("Start with the sound off"));
    command.add_flag("--windowed", options.overrides.windowed,
                     tr("Start in a window, even if the game was left in fullscreen"));
}

}  // namespace battleship
