#include "game/present/remote/chat_box.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "engine/text/unicode.hpp"
#include "game/protocol/keys.hpp"

namespace battleship {
namespace {

constexpr std::size_t mostChatLines = 100;
constexpr Pause betweenChatLines{50};

}  // namespace

bool ChatBox::say(std::string_view text) {
    const std::string line = printableLine(text, longestChatLine);
    if (line.empty() || unsent_.size() >= mostChatLines) return false;
    // 31 random bits. A count would restart with the game, and a new line would pass for a repeat.
    const int id = static_cast<int>(freshSeed() >> 33);
    unsent_.push_back({id, line});
    keep({true, line});
    return true;
}

std::vector<ChatBox::Line> ChatBox::lines() const {
    std::vector<Line> shown;
    std::ranges::copy_if(lines_, std::back_inserter(shown),
                         [this](const Line& line) { return line.own || !muted_; });
    return shown;
}

std::vector<std::string> ChatBox::takeUnread() {
    return std::exchange(unread_, {});
}

std::optional<message::Chat> ChatBox::takeDue(Instant now) {
    if (unsent_.empty() || inFlight_ || now < nextDue_) return std::nullopt;
    inFlight_ = true;
    nextDue_ = now + betweenChatLines;
    return unsent_.front();
}

void ChatBox::hear(const message::Chat& chat) {
    if (std::exchange(lastHeard_, chat.id) == chat.id || chat.text.empty()) return;
    keep({false, chat.text});
    if (muted_) return;
    unseen_ = std::min(unseen_ + 1, static_cast<int>(mostChatLines));
    if (unread_.size() < mostChatLines) unread_.push_back(chat.text);
}

bool ChatBox::hear(const message::ChatReceipt& receipt) {
    if (unsent_.empty() || unsent_.front().id != receipt.id) return false;
    unsent_.pop_front();
    inFlight_ = false;
    return true;
}

void ChatBox::keep(Line line) {
    lines_.push_back(std::move(line));
    if (lines_.size() > mostChatLines) lines_.pop_front();
}

}  // namespace battleship
