#pragma once

#include <vector>

#include <asio/ip/address.hpp>

namespace battleship {

/// One address of a network interface that is up, and is not loopback.
struct LocalAddress {
    asio::ip::address address;
    unsigned interfaceIndex = 0;
};

std::vector<LocalAddress> localAddresses();

}  // namespace battleship
