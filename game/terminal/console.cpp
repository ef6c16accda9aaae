#include "game/terminal/console.hpp"

#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <thread>

#include <fmt/format.h>

#include "engine/io/stored/settings.hpp"
#include "engine/io/system.hpp"
#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"

namespace battleship {
namespace {

constexpr std::size_t longestAnswer = 4096;
constexpr std::size_t longestEcho = 200;

std::string_view variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

}  // namespace

ConsoleKind ConsoleKind::ofStandardStreams() {
    const bool screen = isTerminal(stdout) && variable("TERM") != "dumb";
    return {.screen = screen,
            .colour = screen && variable("NO_COLOR").empty(),
            .piped = !isTerminal(stdin),
            .watched = isTerminal(stdout) || isTerminal(stdin)};
}

std::optional<std::string> readLine(std::istream& input, std::size_t limit) {
    std::string line;
    for (char byte = 0; input.get(byte);) {
        if (byte == '\n') return line;
        if (line.size() <= limit) line += byte;
    }
    if (line.empty()) return std::nullopt;
    return line;
}

void Console::say(std::string_view line) {
    output_ << line << '\n';
}

std::string Console::ask(std::string_view prompt, std::string_view help) {
    while (true) {
        output_ << prompt << ' ' << std::flush;
        const auto line = readLine(input_, longestAnswer);
        if (!line || !output_) {
            say();
            throw PlayerQuit{};
        }
        std::string_view answer = trimmed(*line);
        if (answer.starts_with("\xEF\xBB\xBF")) answer.remove_prefix(3);
        if (kind_.piped) say(printable(answer.substr(0, longestEcho)));

        const std::string word = lowerCase(answer);
        if (line->size() > longestAnswer) {
            say(tr("That line is far too long. Type help to see what is wanted."));
        } else if (word == "quit" || word == "exit" || word == "q") {
            throw PlayerQuit{};
        } else if (word == "help" || word == "?") {
            say(help);
            say(tr("Type quit at any prompt to leave the game."));
        } else {
            return std::string(answer);
        }
    }
}

std::string Console::inked(Ink ink, std::string_view text) const {
    constexpr std::array codes{"", "94", "91", "1;93", "2", "1"};
    if (!kind_.colour || ink == Ink::Plain) return std::string(text);
    return fmt::format("\x1B[{}m{}\x1B[0m", codes[static_cast<std::size_t>(ink)], text);
}

void Console::pause(float seconds) {
    if (!kind_.screen || speed_ >= instantSpeed) return;
    output_ << std::flush;
    std::this_thread::sleep_for(std::chrono::duration<float>(seconds / speed_));
}

void Console::clearScreen() {
    constexpr std::size_t tallerThanAnyScreen = 250;
    if (kind_.screen) {
        // The scrollback goes too, or a fleet could be found there.
        output_ << "\x1B[H\x1B[2J\x1B[3J";
    } else if (kind_.watched) {
        output_ << std::string(tallerThanAnyScreen, '\n');
    }
}

}  // namespace battleship
