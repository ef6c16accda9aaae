#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "engine/bots/running_bots.hpp"

namespace battleship {

/// An outside bot with no process. Every answer takes a few polls to come.
struct ScriptedBot {
    using Script = std::function<std::string(const std::string& line)>;

    class Process final : public BotProcess {
    public:
        explicit Process(ScriptedBot& bot) : bot_(bot) {}

        void send(const std::string& line) override {
            bot_.heard.push_back(line);
            bot_.said.push_back(bot_.script(line));
            polls_ = 0;
        }

        tl::expected<std::optional<std::string>, Forfeit> reply(
            std::chrono::milliseconds /*patience*/) override {
            return ++polls_ > 2 ? std::optional(bot_.said.back()) : std::nullopt;
        }

    private:
        ScriptedBot& bot_;
        int polls_ = 0;
    };

    static Level level() {
        return {.id = "scripted", .name = "Scripted", .strategy = OutsideProgram{}};
    }

    Record play(const Record& start) {
        Session session(start, seatsOf(start, {}, bots.seats()));
        session.playOut();
        return session.record();
    }

    Script script;
    std::vector<std::string> heard{};
    std::vector<std::string> said{};
    Environment environment{};
    int starts = 0;
    RunningBots bots{[this](const std::string& /*id*/, const Environment& given) -> StartedBot {
        environment = given;
        ++starts;
        return std::make_unique<Process>(*this);
    }};
};

}  // namespace battleship
