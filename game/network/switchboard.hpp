#pragma once

#include <deque>
#include <map>
#include <optional>

#include "game/network/network.hpp"
#include "game/protocol/secure_channel.hpp"

namespace battleship {

namespace switched {

using carried::Reachable;
struct Secured {
    LineId line;
    PublicKey key;
};
struct Received {
    LineId line;
    std::string message;
};
/// A frame was thrown away, and the line stays open.
struct Discarded {
    LineId line;
    Phrase what;
};
/// These three have closed their line.
using carried::Closed;
struct Flooded {
    LineId line;
};
struct OtherVersion {
    int version;
};
/// There is no way to the other side for now. It will be tried again.
using carried::Failed;

}  // namespace switched

using Switched =
    std::variant<switched::Reachable, switched::Secured, switched::Received, switched::Discarded,
                 switched::Closed, switched::Flooded, switched::OtherVersion, switched::Failed>;

/// Keeps one side's lines encrypted and alive, over either kind of carrier. It drops a line that
/// falls silent or floods, and starts the carrier again whenever that fails.
class Switchboard {
public:
    static constexpr int mostUncalledForPerSecond = 100;

    /// The host is Blue. A guest through a broker must know the host's key.
    Switchboard(Network& network, Side own, Route route, const Secret& secretKey,
                const std::optional<PublicKey>& hostKey);

    /// Waits no longer than `patience`.
    std::optional<Switched> next(Pause patience);
    void send(LineId line, std::string_view message);
    void close(LineId line);
    /// A line that is not vouched for within a few seconds is dropped.
    void vouchFor(LineId line);
    /// Its last message does not count towards a flood.
    void noteCalledFor(LineId line);
    /// For the next time that the carrier is started.
    void reroute(Route route) { route_ = std::move(route); }

private:
    struct Line {
        SecureChannel channel;
        Instant opened;
        Instant heard = opened;
        Instant spoke = opened;
        Instant countingSince = opened;
        int uncalledFor = 0;
        bool vouched = false;
    };

    void startCarrier();
    void tendLines();
    void on(const carried::Reachable& reachable);
    void on(const carried::Opened& opened);
    void on(const carried::Frame& frame);
    void on(const carried::Oversize& oversize);
    void on(const carried::Closed& closed);
    void on(const carried::Failed& failed);
    void greet(const carried::Frame& frame, Line& line);
    void stopCarrier();

    Network& network_;
    Side own_;
    Route route_;
    Secret secretKey_;
    std::string room_;
    std::unique_ptr<Carrier> carrier_;
    Instant restartAt_;
    /// Until the carrier is working.
    std::optional<Instant> giveUpAt_;
    std::map<LineId, Line> lines_;
    std::deque<Switched> events_;
};

}  // namespace battleship
