#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "game/network/network.hpp"
#include "game/protocol/secure_channel.hpp"

namespace battleship {

/// A network with no sockets, whose clock moves only when it is told to. Every route leads to the
/// host that has the same port or, through a broker, the same room.
class MemoryNetwork final : public Network {
public:
    std::unique_ptr<Carrier> listen(const Route& route, const std::string& room) override {
        auto end = std::make_unique<End>(*this);
        Endpoint place = route.endpoints.front();
        if (place.port == 0) place.port = ++lastPort_;
        if (place.host.empty()) place.host = "10.0.0.1";
        const auto isTaken = [&](const End* other) {
            return other->name == nameOf(route.kind, place, room);
        };
        if (std::ranges::any_of(ends_, isTaken)) {
            end->inbox.emplace_back(
                carried::Failed{phrase("port {port} is already in use", place.port)});
        } else {
            end->name = nameOf(route.kind, place, room);
            end->inbox.emplace_back(carried::Reachable{{place}});
        }
        return end;
    }

    std::unique_ptr<Carrier> dial(const Route& route, const std::string& room) override {
        auto end = std::make_unique<End>(*this);
        if (silent) return end;
        const auto host =
            std::ranges::find(ends_, nameOf(route.kind, route.endpoints.front(), room), &End::name);
        if (host == ends_.end()) {
            end->inbox.emplace_back(carried::Failed{phrase("the connection was closed")});
            return end;
        }
        lines_[++lastLine_] = {*host, end.get()};
        for (End* each : {*host, end.get()}) each->inbox.emplace_back(carried::Opened{lastLine_});
        return end;
    }

    std::unique_ptr<Beacon> beacon() override { return std::make_unique<Air>(*this); }
    Fallible<std::unique_ptr<Lookout>> lookout() override { return std::make_unique<Air>(*this); }
    Instant now() const override { return now_; }
    void rest(Pause pause) override { now_ += pause; }

    /// Breaks every line, with whatever is on its way.
    void cut() {
        for (End* end : ends_)
            std::erase_if(end->inbox, [](const Carried& event) {
                return std::holds_alternative<carried::Frame>(event);
            });
        while (!lines_.empty()) hangUp(lines_.begin()->first);
    }
    std::size_t socketsOpen() const { return ends_.size() + airs_.size(); }

    /// Everything is lost, and nobody is told.
    bool silent = false;
    /// Sees each frame on its way, and gives what arrives in its place.
    std::function<std::vector<std::string>(const std::string& frame, Side to)> meddler;

private:
    struct End final : Carrier {
        explicit End(MemoryNetwork& owner) : network(owner) { network.ends_.push_back(this); }
        ~End() override {
            for (const auto& [line, ends] : std::map(network.lines_)) {
                if (ends.blue == this || ends.red == this) network.hangUp(line);
            }
            std::erase(network.ends_, this);
        }

        std::vector<Carried> poll(Pause patience) override {
            if (inbox.empty()) network.rest(patience);
            return std::exchange(inbox, {});
        }
        void send(LineId line, const std::string& frame) override {
            if (network.silent || !network.lines_.contains(line)) return;
            const PerSide<End*> ends = network.lines_.at(line);
            const Side to = ends.blue == this ? Side::Red : Side::Blue;
            for (const std::string& arriving :
                 network.meddler ? network.meddler(frame, to) : std::vector{frame}) {
                const bool fits = arriving.size() <= largestFrame;
                ends[to]->inbox.push_back(fits ? Carried(carried::Frame{line, arriving})
                                               : carried::Oversize{line});
            }
        }
        void close(LineId line) override { network.hangUp(line); }

        MemoryNetwork& network;
        /// Empty for a guest.
        std::string name;
        std::vector<Carried> inbox;
    };

    struct Air final : Beacon, Lookout {
        explicit Air(MemoryNetwork& owner) : network(owner) { network.airs_.push_back(this); }
        ~Air() override { std::erase(network.airs_, this); }

        void send(const std::string& text) override {
            for (Air* other : network.airs_) {
                if (other != this) other->heard.push_back({"10.0.0.1", text});
            }
        }
        std::vector<Sighting> poll() override { return std::exchange(heard, {}); }

        MemoryNetwork& network;
        std::vector<Sighting> heard;
    };

    static std::string nameOf(Route::Kind kind, const Endpoint& place, const std::string& room) {
        return kind == Route::Kind::Broker ? room : std::to_string(place.port);
    }

    void hangUp(LineId line) {
        const auto ends = lines_.extract(line);
        if (!ends || silent) return;
        for (const Side side : bothSides)
            ends.mapped()[side]->inbox.emplace_back(
                carried::Closed{line, phrase("the connection was closed")});
    }

    std::vector<End*> ends_;
    std::vector<Air*> airs_;
    std::map<LineId, PerSide<End*>> lines_;
    LineId lastLine_ = 0;
    std::uint16_t lastPort_ = 50'000;
    Instant now_ = Instant() + std::chrono::hours(1);
};

}  // namespace battleship
