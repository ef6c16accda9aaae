#pragma once

#include <string>
#include <string_view>

#include "engine/session/sitting.hpp"
#include "engine/text/phrase.hpp"

namespace battleship {

inline constexpr std::uint16_t usualHostPort = 47474;

/// `HOST:PORT`, with an IPv6 address in brackets.
std::string endpointText(const Endpoint& endpoint);
Fallible<Endpoint> readEndpoint(std::string_view text);
/// `HOST[:PORT]`, with or without `mqtt://` before it.
Fallible<Endpoint> readBroker(std::string_view text);
/// `[ADDRESS:]PORT`. Port 0 stands for any that is free.
Fallible<Endpoint> readListeningPlace(std::string_view text);

}  // namespace battleship
