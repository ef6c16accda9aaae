#pragma once

#include <functional>
#include <optional>
#include <string>

#include "game/present/remote/network_match.hpp"
#include "game/terminal/console.hpp"

namespace battleship {

/// Thrown from a prompt that no longer needs its answer.
struct PromptOvertaken {};
/// Thrown from any prompt or wait once the link has ended with the match unfinished.
struct LinkEnded {};

/// Keeps the link going beside the dialogue for as long as it lives, and tells what happens on it.
class TextLink final : public Sideline {
public:
    TextLink(Console& console, NetworkMatch& match);
    ~TextLink() override { console_.setSideline(nullptr); }

    /// Has `ask` put its questions, unless they stop being `wanted`.
    void askWhile(const std::function<bool()>& wanted, const std::function<void()>& ask);
    void await(const std::function<bool()>& done);
    void awaitAtMost(Pause longest, const std::function<bool()>& done);

    void attend(Pause patience) override;
    bool obey(std::string_view line) override;
    std::string help() const override;

private:
    struct Trouble {
        NetworkMatch::Link link;
        bool matchIsSaved;

        bool operator==(const Trouble&) const = default;
    };

    void tellLink();
    void tellFriend();
    void chat(std::string_view line);
    void surrender();

    Console& console_;
    NetworkMatch& match_;
    std::function<bool()> wanted_;
    /// Nothing once it has been mended.
    std::optional<Trouble> toldOfTrouble_;
    bool toldOfRematch_ = false;
};

}  // namespace battleship
