#pragma once

#include <future>
#include <optional>
#include <string>
#include <vector>

#include <asio/ip/address.hpp>

#include "game/network/network.hpp"

namespace battleship {

/// Finds a name's addresses on a thread that nobody waits for. Asio's own would be joined when its
/// context closes, and a look-up can hang for many seconds.
class NameLookup {
public:
    using Addresses = Fallible<std::vector<asio::ip::address>>;

    /// An address needs no look-up, and gets no thread.
    explicit NameLookup(const std::string& host);

    /// Gives the result once, and nothing before or after that.
    std::optional<Addresses> take(Pause patience);

private:
    std::future<Addresses> result_;
};

}  // namespace battleship
