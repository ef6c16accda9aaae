#pragma once

#include "engine/rules/side.hpp"
#include "game/network/network.hpp"

namespace battleship {

/// An empty name stands for every address, in both IPv4 and IPv6.
std::unique_ptr<Carrier> tcpListener(const Endpoint& place);
/// Tries them all at once, and keeps the first that answers.
std::unique_ptr<Carrier> tcpDialler(const std::vector<Endpoint>& places);
/// The host is Blue.
std::unique_ptr<Carrier> brokerCarrier(const Endpoint& broker, const std::string& room, Side own);

}  // namespace battleship
