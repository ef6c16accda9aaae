#pragma once

#include "game/present/remote/hosted_match.hpp"
#include "game/present/remote/joined_match.hpp"

namespace battleship {

/// The keeper must have taken over its save.
inline std::unique_ptr<NetworkMatch> resumedMatch(Network& network, MatchKeeper& keeper,
                                                  const Record& record) {
    if (record.setup.seats.red.remote)
        return std::make_unique<HostedMatch>(network, keeper, record);
    return std::make_unique<JoinedMatch>(network, keeper, record);
}

}  // namespace battleship
