#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "engine/session/sitting.hpp"
#include "engine/text/phrase.hpp"

namespace battleship {

using Instant = std::chrono::steady_clock::time_point;
using Pause = std::chrono::milliseconds;

/// Names one connection of a carrier's.
using LineId = std::uint64_t;

namespace carried {

/// A host can now be reached, at any of these.
struct Reachable {
    std::vector<Endpoint> endpoints;
};
struct Opened {
    LineId line;
};
struct Frame {
    LineId line;
    std::string bytes;
};
/// The frame has not been kept.
struct Oversize {
    LineId line;
};
struct Closed {
    LineId line;
    Phrase cause;
};
/// The carrier is of no more use.
struct Failed {
    Phrase cause;
};

}  // namespace carried

using Carried = std::variant<carried::Reachable, carried::Opened, carried::Frame, carried::Oversize,
                             carried::Closed, carried::Failed>;

/// Moves whole frames, over TCP or through a broker. A host's has a line for each caller, and a
/// guest's has one. It works only when it is polled.
class Carrier {
public:
    virtual ~Carrier() = default;

    /// Waits no longer than `patience`, and does a bounded amount of work.
    virtual std::vector<Carried> poll(Pause patience) = 0;
    /// These two do nothing for a line that has closed.
    virtual void send(LineId line, const std::string& frame) = 0;
    virtual void close(LineId line) = 0;
};

/// Sends to every machine on the same network.
class Beacon {
public:
    virtual ~Beacon() = default;
    virtual void send(const std::string& text) = 0;
};

/// Hears the beacons.
class Lookout {
public:
    struct Sighting {
        std::string address;
        std::string text;
    };

    virtual ~Lookout() = default;
    virtual std::vector<Sighting> poll() = 0;
};

/// All that the game needs of the network and the clock. Nothing here but `rest` ever waits, and no
/// socket is open until something is asked for.
class Network {
public:
    virtual ~Network() = default;

    /// `room` tells this host's traffic from the rest on a broker.
    virtual std::unique_ptr<Carrier> listen(const Route& route, const std::string& room) = 0;
    virtual std::unique_ptr<Carrier> dial(const Route& route, const std::string& room) = 0;
    virtual std::unique_ptr<Beacon> beacon() = 0;
    virtual Fallible<std::unique_ptr<Lookout>> lookout() = 0;

    virtual Instant now() const = 0;
    virtual void rest(Pause pause) = 0;
};

}  // namespace battleship
