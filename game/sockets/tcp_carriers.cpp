#include <algorithm>
#include <list>
#include <map>
#include <utility>

#include <asio/executor_work_guard.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/v6_only.hpp>

#include "game/protocol/endpoint_text.hpp"
#include "game/sockets/carriers.hpp"
#include "game/sockets/interfaces.hpp"
#include "game/sockets/name_lookup.hpp"
#include "game/sockets/tcp_line.hpp"

namespace battleship {
namespace {

using asio::ip::tcp;

class TcpCarrier : public Carrier {
public:
    std::vector<Carried> poll(Pause patience) final {
        constexpr int mostHandlers = 128;
        followLookups();
        context_.restart();
        if (events_.empty() && patience > Pause::zero()) context_.run_one_for(patience);
        int handlers = 0;
        while (handlers < mostHandlers && context_.poll_one() > 0) ++handlers;
        return std::exchange(events_, {});
    }

    void send(LineId line, const std::string& frame) final {
        if (lines_.contains(line)) lines_.at(line)->send(frame);
    }

    void close(LineId line) final {
        if (const auto removed = lines_.extract(line)) removed.mapped()->close();
    }

protected:
    virtual void followLookups() = 0;

    void adopt(tcp::socket socket) {
        const auto line = std::make_shared<TcpLine>(std::move(socket), ++lastLine_, events_);
        lines_.emplace(lastLine_, line);
        line->start();
    }

    std::vector<Carried> events_;
    asio::io_context context_{1};

private:
    /// Without it, a poll with only a look-up to wait for would return at once, and spin.
    asio::executor_work_guard<asio::io_context::executor_type> work_{context_.get_executor()};
    std::map<LineId, std::shared_ptr<TcpLine>> lines_;
    LineId lastLine_ = 0;
};

/// IPv4 first, and no IPv6 address that means nothing without an interface.
std::vector<Endpoint> placesOnThisMachine(std::uint16_t port, bool ipv4, bool ipv6) {
    std::vector<Endpoint> places;
    const std::vector<LocalAddress> all = localAddresses();
    for (const auto& [address, index] : all) {
        if (ipv4 && address.is_v4() && std::ssize(places) + 1 < Route::mostEndpoints)
            places.push_back({address.to_string(), port});
    }
    const auto routable = std::ranges::find_if(all, [](const LocalAddress& local) {
        return local.address.is_v6() && !local.address.to_v6().is_link_local();
    });
    if (ipv6 && routable != all.end()) places.push_back({routable->address.to_string(), port});
    if (places.empty()) places.push_back({ipv4 ? "127.0.0.1" : "::1", port});
    return places;
}

class TcpListener final : public TcpCarrier {
public:
    explicit TcpListener(const Endpoint& place)
        : place_(place), lookup_(place.host.empty() ? "::" : place.host) {}

private:
    void followLookups() override {
        const auto found = lookup_.take({});
        if (!found) return;
        if (!*found) {
            events_.emplace_back(carried::Failed{found->error()});
            return;
        }
        const std::vector<asio::ip::address>& addresses = **found;
        asio::error_code error =
            listenAt(*std::ranges::min_element(addresses, {}, &asio::ip::address::is_v6));
        if (place_.host.empty() && error && error != asio::error::address_in_use)
            error = listenAt(asio::ip::address_v4::any());
        if (error) {
            events_.emplace_back(carried::Failed{whyNot(error)});
            return;
        }
        events_.emplace_back(carried::Reachable{reachableAt(acceptor_.local_endpoint(error))});
        accept();
    }

    asio::error_code listenAt(const asio::ip::address& address) {
        const tcp::endpoint endpoint(address, place_.port);
        asio::error_code error;
        acceptor_.close(error);
        acceptor_.open(endpoint.protocol(), error);
#ifndef _WIN32
        // A game that is started again must get its port back. On Windows this would share it.
        if (!error) acceptor_.set_option(tcp::acceptor::reuse_address(true), error);
#endif
        if (!error && address.is_v6())
            acceptor_.set_option(asio::ip::v6_only(!place_.host.empty()), error);
        if (!error) acceptor_.bind(endpoint, error);
        if (!error) acceptor_.listen(tcp::acceptor::max_listen_connections, error);
        return error;
    }

    Phrase whyNot(const asio::error_code& error) const {
        if (error == asio::error::address_in_use)
            return phrase("port {port} is already in use", place_.port);
        return phrase("cannot listen at {place}: {reason}",
                      place_.host.empty() ? std::to_string(place_.port) : endpointText(place_),
                      error.message());
    }

    std::vector<Endpoint> reachableAt(const tcp::endpoint& bound) const {
        if (!bound.address().is_unspecified()) return {{place_.host, bound.port()}};
        return placesOnThisMachine(bound.port(), place_.host.empty() || bound.address().is_v4(),
                                   bound.address().is_v6());
    }

    void accept() {
        acceptor_.async_accept([this](const asio::error_code& error, tcp::socket socket) {
            if (!error) adopt(std::move(socket));
            accept();
        });
    }

    Endpoint place_;
    NameLookup lookup_;
    tcp::acceptor acceptor_{context_};
};

class TcpDialler final : public TcpCarrier {
public:
    explicit TcpDialler(const std::vector<Endpoint>& places) {
        for (const Endpoint& place : places) lookups_.emplace_back(place, place.host);
        pending_ = places.size();
    }

private:
    void followLookups() override {
        for (auto& [place, lookup] : lookups_) {
            const auto found = connected_ ? std::nullopt : lookup.take({});
            if (!found) continue;
            for (const asio::ip::address& address :
                 found->value_or(std::vector<asio::ip::address>()))
                attempt(place, address);
            noteOneEnded(*found ? Phrase{} : found->error());
        }
    }

    void attempt(const Endpoint& place, const asio::ip::address& address) {
        ++pending_;
        tcp::socket& socket = attempts_.emplace_back(context_);
        const auto onConnect = [this, &socket, place](const asio::error_code& error) {
            if (connected_) return;
            if (error)
                return noteOneEnded(phrase("{place} cannot be reached: {reason}",
                                           endpointText(place), error.message()));
            connected_ = true;
            adopt(std::move(socket));
            attempts_.clear();
        };
        socket.async_connect({address, place.port}, onConnect);
    }

    /// If the last ends with no connection, the first cause given is the one reported.
    void noteOneEnded(const Phrase& cause) {
        if (cause_.text.empty()) cause_ = cause;
        if (--pending_ == 0) events_.emplace_back(carried::Failed{cause_});
    }

    std::list<std::pair<Endpoint, NameLookup>> lookups_;
    std::list<tcp::socket> attempts_;
    /// The look-ups and the attempts that are still going on.
    std::size_t pending_ = 0;
    Phrase cause_;
    bool connected_ = false;
};

}  // namespace

std::unique_ptr<Carrier> tcpListener(const Endpoint& place) {
    return std::make_unique<TcpListener>(place);
}

std::unique_ptr<Carrier> tcpDialler(const std::vector<Endpoint>& places) {
    return std::make_unique<TcpDialler>(places);
}

}  // namespace battleship
