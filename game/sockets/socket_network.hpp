#pragma once

#include "game/network/network.hpp"

namespace battleship {

/// The real network, and the real clock.
class SocketNetwork final : public Network {
public:
    std::unique_ptr<Carrier> listen(const Route& route, const std::string& room) override;
    std::unique_ptr<Carrier> dial(const Route& route, const std::string& room) override;
    std::unique_ptr<Beacon> beacon() override;
    Fallible<std::unique_ptr<Lookout>> lookout() override;

    Instant now() const override { return std::chrono::steady_clock::now(); }
    void rest(Pause pause) override;
};

}  // namespace battleship
