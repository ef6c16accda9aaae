#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/proof/bytes.hpp"
#include "engine/rules/side.hpp"

namespace battleship {

struct Endpoint {
    static constexpr int longestHost = 253;

    /// A name or an address, with no brackets.
    std::string host;
    std::uint16_t port = 0;

    bool operator==(const Endpoint&) const = default;
};

/// Where the two sides meet.
struct Route {
    enum class Kind { Direct, Broker };
    static constexpr int mostEndpoints = 4;

    Kind kind = Kind::Direct;
    /// The broker, or each place where a guest may find the host. A host has just the one where it
    /// listens, and an empty name there stands for every address.
    std::vector<Endpoint> endpoints{};

    bool operator==(const Route&) const = default;
};

/// What a side needs to find its friend again. It is kept in that side's save, and never in a
/// replay.
struct Sitting {
    Route route;
    Secret secretKey{};
    Token token{};
    /// A host has none until a guest has taken the seat.
    std::optional<PublicKey> friendsKey{};
    /// The player has given up, though the match may not be able to end yet.
    bool surrendering = false;
    /// The friend has said that this side's reveal is saved over there.
    bool revealDelivered = false;
    PerSide<bool> wantsRematch{};
};

}  // namespace battleship
