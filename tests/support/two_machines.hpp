#pragma once

#include <functional>

#include <doctest/doctest.h>

#include "tests/support/machine.hpp"
#include "tests/support/memory_network.hpp"
#include "tests/support/rogue.hpp"
#include "tests/support/text.hpp"

namespace battleship {

inline constexpr std::chrono::seconds tenSeconds{10};

/// A host and a guest on a network in memory. Any others who call are stepped with them.
struct TwoMachines {
    explicit TwoMachines(const SharedRules& rules = smallRules(), Seed seed = 1)
        : host(network, seed), guest(network, ~seed) {
        host.host(rules);
        host.step();
    }

    void step() {
        host.step();
        guest.step();
        for (const auto& other : others) other();
        network.rest(Pause(20));
    }
    void pass(Pause time) {
        for (const Instant end = network.now() + time; network.now() < end;) step();
    }
    /// False if it does not come about within that much of the network's time.
    bool until(const std::function<bool()>& done, Pause limit = std::chrono::minutes(5)) {
        for (const Instant end = network.now() + limit; !done(); step()) {
            if (network.now() > end) return false;
        }
        return true;
    }

    void playTo(std::size_t moves) {
        if (!guest.match) guest.join(host.invitation());
        REQUIRE(until([&] {
            return guest.match->isDrawn() && host.record().log.size() >= moves &&
                   guest.record().log.size() >= moves && guest.record().hasDeployed(Side::Blue) &&
                   host.record().hasDeployed(Side::Red);
        }));
    }
    /// To the end, which must be verified and the same on both sides.
    void finish() {
        host.acts = host.fires = guest.acts = guest.fires = true;
        if (!guest.match) guest.join(host.invitation());
        const bool concluded =
            until([&] { return host.match->isConcluded() && guest.match->isConcluded(); });
        INFO(host.match->cause().english(), " / ", guest.match->cause().english());
        REQUIRE(concluded);
        CHECK(host.record().proof->isVerified());
        CHECK(guest.record().proof->isVerified());
        CHECK(host.record().log == guest.record().log);
        CHECK(host.record().fleets == guest.record().fleets);
        CHECK(host.record().winner().value() == guest.record().winner().value());
    }

    Rogue& callAsRogue() {
        rogue.emplace(network, host.invitation());
        others.emplace_back([this] { rogue->poll(); });
        return *rogue;
    }

    MemoryNetwork network;
    Machine host;
    Machine guest;
    std::optional<Rogue> rogue;
    std::vector<std::function<void()>> others;
};

inline bool mentions(const Phrase& phrase, const std::string& words) {
    return mentions(phrase.english(), words);
}

}  // namespace battleship
