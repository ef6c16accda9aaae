#include "game/sockets/tcp_line.hpp"

#include <utility>

#include <asio/read.hpp>

#include "game/protocol/secure_channel.hpp"

namespace battleship {
namespace {

constexpr std::size_t largestBacklog = 4 * largestFrame;

}  // namespace

TcpLine::TcpLine(asio::ip::tcp::socket socket, LineId id, std::vector<Carried>& events)
    : socket_(std::move(socket)), id_(id), events_(events) {}

void TcpLine::start() {
    asio::error_code ignored;
    socket_.set_option(asio::ip::tcp::no_delay(true), ignored);
    socket_.non_blocking(true, ignored);
    events_.emplace_back(carried::Opened{id_});
    readLength();
}

void TcpLine::readLength() {
    asio::async_read(socket_, asio::buffer(length_),
                     [self = shared_from_this()](const asio::error_code& error, std::size_t) {
                         if (error) return self->lose(error);
                         self->readFrame();
                     });
}

void TcpLine::readFrame() {
    std::size_t length = 0;
    for (const unsigned char byte : length_) length = length << 8 | byte;
    if (length > largestFrame) {
        events_.emplace_back(carried::Oversize{id_});
        return lose(phrase("the connection was given up"));
    }
    frame_.resize(length);
    asio::async_read(
        socket_, asio::buffer(frame_),
        [self = shared_from_this()](const asio::error_code& error, std::size_t) {
            if (error) return self->lose(error);
            self->events_.emplace_back(carried::Frame{self->id_, std::exchange(self->frame_, {})});
            self->readLength();
        });
}

void TcpLine::send(const std::string& frame) {
    for (const int shift : {24, 16, 8, 0}) backlog_ += static_cast<char>(frame.size() >> shift);
    backlog_ += frame;
    if (backlog_.size() > largestBacklog) return lose(phrase("the other side has stopped reading"));
    if (!awaitsRoom_) writeBacklog();
}

/// It writes at once where it can, so that a last message is on its way before the line closes.
void TcpLine::writeBacklog() {
    asio::error_code error;
    backlog_.erase(0, socket_.write_some(asio::buffer(backlog_), error));
    // A broken line is for the reader to report, after whatever came before the break.
    if (error && error != asio::error::would_block) backlog_.clear();
    awaitsRoom_ = !backlog_.empty();
    if (!awaitsRoom_) return;
    socket_.async_wait(
        asio::socket_base::wait_write,
        [self = shared_from_this()](const asio::error_code&) { self->writeBacklog(); });
}

void TcpLine::close() {
    asio::error_code ignored;
    socket_.close(ignored);
}

void TcpLine::lose(const Phrase& cause) {
    if (!socket_.is_open()) return;
    events_.emplace_back(carried::Closed{id_, cause});
    close();
}

void TcpLine::lose(const asio::error_code& error) {
    lose(error == asio::error::eof ? phrase("the connection was closed")
                                   : phrase("the connection broke: {reason}", error.message()));
}

}  // namespace battleship
