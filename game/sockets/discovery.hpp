#pragma once

#include "game/network/network.hpp"

namespace battleship {

// UDP multicast on every interface, in both IPv4 and IPv6. It passes no router.

std::unique_ptr<Beacon> multicastBeacon();
Fallible<std::unique_ptr<Lookout>> multicastLookout();

}  // namespace battleship
