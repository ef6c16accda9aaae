#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "game/network/network.hpp"
#include "game/protocol/messages.hpp"

namespace battleship {

/// What two friends have said to each other. It sends one line at a time and waits for its receipt,
/// so that a lost link loses none and no burst is taken for a flood.
class ChatBox {
public:
    struct Line {
        bool own = false;
        std::string text;
    };

    /// False if there is nothing to say, or too much is still waiting to go.
    bool say(std::string_view text);
    /// While it is muted, the friend's lines are acknowledged and thrown away.
    void mute(bool muted) { muted_ = muted; }

    /// The latest so many, oldest first.
    const std::deque<Line>& lines() const { return lines_; }
    /// The friend's lines since this was last asked.
    std::vector<std::string> takeUnread();
    bool hasUnsent() const { return !unsent_.empty(); }

    std::optional<message::Chat> takeDue(Instant now);
    void noteNewLine() { inFlight_ = false; }
    void hear(const message::Chat& chat);
    /// False if it was not waited for.
    bool hear(const message::ChatReceipt& receipt);

private:
    void keep(Line line);

    std::deque<Line> lines_;
    std::vector<std::string> unread_;
    std::deque<message::Chat> unsent_;
    bool inFlight_ = false;
    Instant nextDue_;
    std::optional<int> lastHeard_;
    bool muted_ = false;
};

}  // namespace battleship
