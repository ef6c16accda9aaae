#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include <asio/ip/tcp.hpp>

#include "game/network/network.hpp"

namespace battleship {

/// Frames over one TCP connection. Each follows its length, in four bytes, most significant first.
class TcpLine : public std::enable_shared_from_this<TcpLine> {
public:
    /// It reports to `events`, which must outlive the socket's context.
    TcpLine(asio::ip::tcp::socket socket, LineId id, std::vector<Carried>& events);

    void start();
    void send(const std::string& frame);
    void close();

private:
    void readLength();
    void readFrame();
    void writeBacklog();
    void lose(const Phrase& cause);
    void lose(const asio::error_code& error);

    asio::ip::tcp::socket socket_;
    LineId id_;
    std::vector<Carried>& events_;
    std::array<unsigned char, 4> length_{};
    std::string frame_;
    std::string backlog_;
    bool awaitsRoom_ = false;
};

}  // namespace battleship
