#pragma once

#include "engine/rules/cell.hpp"
#include "engine/session/record.hpp"
#include "engine/session/session.hpp"
#include "game/present/remote/network_match.hpp"
#include "game/present/session/worker.hpp"

namespace battleship {

/// A session in the window, where nothing may hold up a frame. The game polls it under any scene,
/// and while the window is idle too.
class LiveMatch {
public:
    /// The computer thinks on `worker`. `changed` is called whenever there is more to save.
    LiveMatch(
        const Record& record, Worker& worker,
        std::function<void(const Record&)> changed = [](const Record&) {},
        const BotSeats& botSeats = {});
    /// The match that a sitting is at, which must have been drawn. The sitting does the saving.
    explicit LiveMatch(std::shared_ptr<NetworkMatch> remote)
        : session_(remote->session()), remote_(std::move(remote)) {}

    void poll();
    /// The computer thinks ahead, but keeps each order back until the screen is ready for it.
    void letComputerFire(bool ready) { computerMayFire_ = ready; }
    void noteHint(const Hint& hint);

    const Session& session() const { return *session_; }

private:
    bool computerMayFire_ = false;
    std::shared_ptr<Session> session_;
    std::shared_ptr<NetworkMatch> remote_;
    std::function<void(const Record&)> changed_;
};

}  // namespace battleship
