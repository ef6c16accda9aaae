#include "game/processes/bot_launcher.hpp"

#include <algorithm>
#include <utility>

#include "engine/bots/bot_words.hpp"
#include "engine/text/unicode.hpp"
#include "game/processes/child_process.hpp"

namespace battleship {
namespace {

using Clock = std::chrono::steady_clock;
using Relay = std::function<void(std::string_view)>;
using std::chrono::milliseconds;

/// For a bot to put its affairs in order after `quit`.
constexpr milliseconds timeToQuit{300};

/// Makes lines of what a bot writes to standard error, in bounded room.
class ErrorLines {
public:
    explicit ErrorLines(Relay relay) : relay_(std::move(relay)) {}

    void take(std::string_view text) {
        for (const char character : text) {
            if (character == '\n') {
                endLine();
            } else if (partial_.size() < longestBotLine) {
                partial_ += character;
            }
        }
    }

    /// Where a program that crashes says why.
    std::string_view last() const { return trimmed(partial_.empty() ? last_ : partial_); }

private:
    static constexpr int mostRelayed = 1000;

    void endLine() {
        if (relayed_ < mostRelayed) {
            relay_(partial_);
            ++relayed_;
        }
        if (!trimmed(partial_).empty()) last_ = partial_;
        partial_.clear();
    }

    Relay relay_;
    std::string partial_;
    std::string last_;
    int relayed_ = 0;
};

/// Holds a program to one short line for each of ours, and to the time limit.
class TimedProcess final : public BotProcess {
public:
    TimedProcess(Relay relay, milliseconds timeLimit)
        : errors_(std::move(relay)), timeLimit_(timeLimit) {}
    TimedProcess(const TimedProcess&) = delete;
    TimedProcess& operator=(const TimedProcess&) = delete;

    ~TimedProcess() override {
        if (!child_) return;
        child_->write("quit\n");
        const Clock::time_point limit = Clock::now() + timeToQuit;
        while (!child_->fate() && Clock::now() < limit) child_->wait(timeToQuit / 10);
    }

    tl::expected<void, std::string> start(ChildProcess::Plan plan) {
        plan.onOutput = [this](std::string_view text) {
            if (output_.size() <= longestBotLine) output_ += text;
        };
        plan.onErrors = [this](std::string_view text) { errors_.take(text); };
        return ChildProcess::start(std::move(plan))
            .map([this](std::unique_ptr<ChildProcess> child) { child_ = std::move(child); });
    }

    void send(const std::string& line) override {
        child_->write(line + '\n');
        deadline_ = Clock::now() + timeLimit_;
    }

    tl::expected<std::optional<std::string>, Forfeit> reply(milliseconds patience) override {
        // The time is read first, so that an answer which came while nobody was polling counts.
        const bool isOverdue = Clock::now() > deadline_;
        child_->wait(patience);
        const std::size_t end = std::min(output_.find('\n'), output_.size());
        if (end > longestBotLine || end + 1 < output_.size())
            return killFor({Forfeit::Cause::Flooded, output_.substr(0, end)});
        if (end < output_.size())
            return std::string(trimmed(std::exchange(output_, {}).substr(0, end)));
        if (const auto fate = child_->fate())
            return killFor({Forfeit::Cause::Died,
                            errors_.last().empty() ? *fate : std::string(errors_.last())});
        if (isOverdue) return killFor({Forfeit::Cause::TooSlow});
        return std::nullopt;
    }

private:
    tl::unexpected<Forfeit> killFor(Forfeit forfeit) {
        child_.reset();
        return tl::unexpected(std::move(forfeit));
    }

    ErrorLines errors_;
    milliseconds timeLimit_;
    std::string output_;
    Clock::time_point deadline_;
    std::unique_ptr<ChildProcess> child_;
};

}  // namespace

BotLauncher botLauncher(BotCommands commands, Relay relay, milliseconds timeLimit) {
    return [commands = std::move(commands), relay = std::move(relay), timeLimit](
               const std::string& levelId, const Environment& environment) -> StartedBot {
        const auto notStarted = [](const std::string& cause) {
            return tl::unexpected(Forfeit{Forfeit::Cause::NotStarted, cause});
        };
        const auto command = commands.byLevel.find(levelId);
        if (command == commands.byLevel.end())
            return notStarted("ai.json has no command for " + inQuotes(levelId));
        auto process = std::make_unique<TimedProcess>(
            [relay, prefix = levelId + ": "](std::string_view line) {
                relay(prefix + std::string(line));
            },
            timeLimit);
        const auto started = process->start({command->second, commands.folder, environment});
        if (!started) return notStarted(inQuotes(command->second.front()) + ": " + started.error());
        return process;
    };
}

}  // namespace battleship
