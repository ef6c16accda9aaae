#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/bots/bot_process.hpp"

namespace battleship {

/// Another program, started with no shell, and the pipes to it. Destroying this kills it, with
/// whatever it has started. So does the end of the game, however that comes.
class ChildProcess {
public:
    struct Plan {
        std::vector<std::string> command;
        std::filesystem::path folder;
        /// Added to the game's own.
        Environment environment;
        /// These get what it writes, in pieces of any size, during `wait`.
        std::function<void(std::string_view)> onOutput;
        std::function<void(std::string_view)> onErrors;
    };

    /// Or the system's reason why not.
    static tl::expected<std::unique_ptr<ChildProcess>, std::string> start(Plan plan);
    virtual ~ChildProcess() = default;

    /// Never waits, so text is lost if the program has long stopped reading.
    virtual void write(std::string text) = 0;
    /// Until something happens, or `patience` runs out.
    virtual void wait(std::chrono::milliseconds patience) = 0;
    /// "exit status 1", or "signal 11". Nothing while it runs.
    virtual std::optional<std::string> fate() const = 0;
};

}  // namespace battleship
