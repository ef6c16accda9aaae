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
    void mute(bool muted) { muted_ = muted; }
    bool isMuted() const { return muted_; }

    /// The latest so many, oldest first. While it is muted, only the player's own.
    std::vector<Line> lines() const;
    /// The friend's lines since this was last asked, less any that came while it was muted.
    std::vector<std::string> takeUnread();
    /// How many of those have come since the whole chat was last on show.
    int unseen() const { return unseen_; }
    void noteSeen() { unseen_ = 0; }
    bool hasUnsent() const { return !unsent_.empty(); }

    std::optional<message::Chat> takeDue(Instant now);
    void noteReconnected() { inFlight_ = false; }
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
    int unseen_ = 0;
    bool muted_ = false;
};

}  // namespace battleship
