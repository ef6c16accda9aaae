#include "game/terminal/console.hpp"

#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <thread>
#include <utility>

#include <fmt/format.h>

#include "engine/io/stored/settings.hpp"
#include "engine/io/system.hpp"
#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/terminal/typed_words.hpp"

namespace battleship {
namespace {

constexpr std::size_t longestAnswer = 4096;
constexpr std::size_t longestEcho = 200;
constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
constexpr std::chrono::milliseconds betweenLooksAtInput{20};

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
            .watched = isTerminal(stdout) || isTerminal(stdin),
            .hasInput = inputIsWaiting};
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
    if (std::exchange(atPrompt_, false)) output_ << '\n';
    output_ << line << '\n';
}

void Console::showPrompt(std::string_view prompt) {
    if (std::exchange(atPrompt_, true)) output_ << '\n';
    output_ << prompt << ' ' << std::flush;
}

std::string Console::ask(std::string_view prompt, std::string_view help) {
    while (true) {
        showPrompt(prompt);
        if (!typedAhead_.empty()) {
            std::string answer = std::move(typedAhead_.front());
            typedAhead_.pop_front();
            atPrompt_ = false;
            say(printable(answer.substr(0, longestEcho)));
            return answer;
        }
        while (sideline_ != nullptr && !kind_.hasInput()) {
            sideline_->attend(betweenLooksAtInput);
            // A script would answer a prompt each time that it was shown.
            if (!atPrompt_ && !kind_.piped) showPrompt(prompt);
            output_.flush();
        }
        if (auto answer = readAnswer(help)) return std::move(*answer);
    }
}

void Console::await(const std::function<bool()>& done, std::string_view help) {
    while (!done()) {
        if (!output_.flush()) throw PlayerQuit{};
        if (!kind_.piped && kind_.hasInput()) {
            const auto answer = readAnswer(help);
            if (answer && !answer->empty()) typedAhead_.push_back(*answer);
        }
        sideline_->attend(betweenLooksAtInput);
    }
}

std::optional<std::string> Console::readAnswer(std::string_view help) {
    const auto line = readLine(input_, longestAnswer);
    atPrompt_ = false;
    if (!line || !output_) {
        say();
        throw PlayerQuit{};
    }
    std::string_view answer = trimmed(*line);
    if (answer.starts_with(byteOrderMark)) answer.remove_prefix(byteOrderMark.size());
    if (kind_.piped) say(printable(answer.substr(0, longestEcho)));

    const std::string word = englishWord(answer);
    if (line->size() > longestAnswer) {
        say(tr("That line is far too long. Type help to see what is wanted."));
    } else if (word == "quit" || word == "exit" || word == "q") {
        throw PlayerQuit{};
    } else if (word == "help" || word == "?") {
        say(help);
        if (sideline_ != nullptr) say(sideline_->help());
        say(tr("Type quit at any prompt to leave the game."));
    } else if (sideline_ == nullptr || !sideline_->obey(answer)) {
        return std::string(answer);
    }
    return std::nullopt;
}

std::string Console::inked(Ink ink, std::string_view text) const {
    // ANSI styles, in the order of `Ink`.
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
