#pragma once

#include <memory>
#include <vector>

#include "game/network/network.hpp"
#include "game/protocol/announcement.hpp"
#include "game/protocol/invitation.hpp"

namespace battleship {

/// The battles that are being announced on this network.
class BattleList {
public:
    struct Battle {
        Announcement announcement;
        std::vector<Endpoint> places;
        Instant lastSeen;

        /// With no token, so the host will be asked.
        Invitation invitation() const {
            return {{Route::Kind::Direct, places}, announcement.hostKey};
        }
    };

    explicit BattleList(Network& network) : network_(network), lookout_(network.lookout()) {}

    /// True if one has come or gone.
    bool poll();
    /// In the order that they were first seen.
    const std::vector<Battle>& battles() const { return battles_; }
    /// Why none can be seen, if none can.
    std::optional<Phrase> trouble() const {
        return lookout_ ? std::nullopt : std::optional(lookout_.error());
    }

private:
    bool note(const Announcement& announcement, const std::string& address);

    Network& network_;
    Fallible<std::unique_ptr<Lookout>> lookout_;
    std::vector<Battle> battles_;
};

}  // namespace battleship
