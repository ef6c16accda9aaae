#pragma once

#include <optional>
#include <string>
#include <variant>

#include "engine/correspondence/statement.hpp"

namespace battleship {

/// In characters.
inline constexpr int longestChatLine = 200;

namespace message {

/// From a guest, first on every connection.
struct Knock {
    std::string name{};
    std::optional<Token> token{};
};

/// The host is being asked whether to let this guest in.
struct Wait {};

/// The host's reply to a guest that it will have.
struct Terms {
    std::string name{};
    Token sitting{};
    Token token{};
    Rules rules{};
};

struct TurnedAway {
    enum class Reason { Declined, WrongToken, SeatTaken, Busy, Closed };

    Reason reason = Reason::Declined;
};

/// How many of the other side's statements of that match are in this side's save.
struct Receipt {
    int match = 1;
    int count = 0;
};

struct Said {
    int match = 1;
    Statement statement{};
};

struct Chat {
    int id = 0;
    std::string text{};
};

struct ChatReceipt {
    int id = 0;
};

struct Goodbye {
    /// It has kept no save, and so will not be back.
    bool forGood = false;
};

}  // namespace message

using Message = std::variant<message::Knock, message::Wait, message::Terms, message::TurnedAway,
                             message::Receipt, message::Said, message::Chat, message::ChatReceipt,
                             message::Goodbye>;

/// One JSON object.
std::string messageText(const Message& message);
/// An answer may name one of the `sendersShips`.
Fallible<Message> readMessage(const std::string& text, const std::vector<ShipClass>& sendersShips);

}  // namespace battleship
