#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/session/sitting.hpp"
#include "engine/text/phrase.hpp"

namespace battleship {

/// How to reach a host. With its token a guest is let in with no question, and with its key nobody
/// can pose as that host.
struct Invitation {
    Route route;
    std::optional<PublicKey> hostKey{};
    std::optional<Token> token{};

    bool operator==(const Invitation&) const = default;
};

inline constexpr std::size_t longestPastedInvitation = 4096;

/// One word. It needs both the key and the token.
std::string invitationText(const Invitation& invitation);
/// Finds an invitation among whatever was pasted with it, or else takes the text for ADDRESS:PORT.
Fallible<Invitation> readInvitation(std::string_view text);

}  // namespace battleship
