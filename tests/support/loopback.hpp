#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include <arpa/inet.h>
#include <fmt/format.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include "engine/session/sitting.hpp"
#include "tests/support/background_command.hpp"
#include "tests/support/scratch_folder.hpp"

namespace battleship {

/// A plain TCP socket that can reach nothing but 127.0.0.1.
class LoopbackSocket {
public:
    LoopbackSocket() = default;
    ~LoopbackSocket() { close(socket_); }
    LoopbackSocket(const LoopbackSocket&) = delete;
    LoopbackSocket& operator=(const LoopbackSocket&) = delete;

    /// At a free port, which it gives.
    std::uint16_t listen() const {
        sockaddr_in address = at(0);
        socklen_t size = sizeof address;
        auto* raw = reinterpret_cast<sockaddr*>(&address);
        if (bind(socket_, raw, size) != 0 || ::listen(socket_, 8) != 0 ||
            getsockname(socket_, raw, &size) != 0)
            throw std::runtime_error("no port is free");
        return ntohs(address.sin_port);
    }
    bool connect(std::uint16_t port) const {
        const sockaddr_in address = at(port);
        const int on = 1;
        setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
        return ::connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
    }
    /// Waits for a caller, and becomes the connection to it.
    void accept() { close(std::exchange(socket_, ::accept(socket_, nullptr, nullptr))); }

    void send(std::string_view bytes) const {
        ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    }
    /// Whatever has come, up to that much.
    std::string receive(std::size_t most) const {
        std::string bytes(most, '\0');
        bytes.resize(std::max<ssize_t>(0, recv(socket_, bytes.data(), most, MSG_DONTWAIT)));
        return bytes;
    }

private:
    static sockaddr_in at(std::uint16_t port) {
        sockaddr_in address{};
        address.sin_family = AF_INET;
        address.sin_port = htons(port);
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        return address;
    }

    int socket_ = socket(AF_INET, SOCK_STREAM, 0);
};

/// A Mosquitto that listens on loopback for as long as this lives.
class OwnBroker {
public:
    explicit OwnBroker(bool letsAnyoneIn = true) {
        folder_.write("conf", fmt::format("listener {} 127.0.0.1\nallow_anonymous {}\nuser root\n",
                                          port_, letsAnyoneIn));
        start();
    }

    void start() {
        process_.emplace(
            fmt::format("PATH=$PATH:/usr/sbin exec mosquitto -c '{0}/conf' 2>'{0}/log'",
                        folder_.path().string()));
        if (!eventually([this] { return LoopbackSocket().connect(port_); }))
            throw std::runtime_error("no broker started: " + contentsOf(folder_.path() / "log"));
    }
    void stop() { process_.reset(); }

    std::uint16_t port() const { return port_; }
    Route route() const { return {Route::Kind::Broker, {{"127.0.0.1", port_}}}; }

private:
    ScratchFolder folder_;
    std::uint16_t port_ = LoopbackSocket().listen();
    std::optional<BackgroundCommand> process_;
};

}  // namespace battleship
