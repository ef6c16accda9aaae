#include "game/network/switchboard.hpp"

#include <algorithm>
#include <utility>

#include "game/protocol/endpoint_text.hpp"
#include "game/protocol/keys.hpp"

namespace battleship {
namespace {

using namespace std::chrono_literals;

constexpr auto heartbeatEvery = 1s;
constexpr auto longestSilence = 5s;
constexpr auto timeToBeVouchedFor = 4s;
constexpr auto timeToStartCarrier = 7s;
constexpr auto restartAfter = 400ms;
constexpr std::size_t mostLines = 64;

std::string roomOf(const PublicKey& hostKey) {
    const Digest digest = digestOf("battleship room\n" + toHex(hostKey) + '\n');
    return toHex(std::span(digest).first(16));
}

Phrase oversizeMessage() {
    return phrase("a message of over {limit} KiB", largestFrame / 1024);
}

}  // namespace

Switchboard::Switchboard(Network& network, Side own, Route route, const Secret& secretKey,
                         const std::optional<PublicKey>& hostKey)
    : network_(network),
      own_(own),
      route_(std::move(route)),
      secretKey_(secretKey),
      room_(roomOf(hostKey.value_or(publicKeyOf(secretKey)))),
      restartAt_(network.now()) {}

std::optional<Switched> Switchboard::next(Pause patience) {
    if (events_.empty()) {
        if (!carrier_ && network_.now() >= restartAt_) startCarrier();
        if (carrier_) {
            for (const Carried& event : carrier_->poll(patience)) {
                if (carrier_) std::visit([this](const auto& kind) { on(kind); }, event);
            }
        } else {
            network_.rest(patience);
        }
        tendLines();
    }
    if (events_.empty()) return std::nullopt;
    Switched event = std::move(events_.front());
    events_.pop_front();
    return event;
}

void Switchboard::startCarrier() {
    carrier_ = own_ == Side::Blue ? network_.listen(route_, room_) : network_.dial(route_, room_);
    giveUpAt_ = network_.now() + timeToStartCarrier;
}

void Switchboard::stopCarrier() {
    lines_.clear();
    carrier_.reset();
    restartAt_ = network_.now() + restartAfter;
}

void Switchboard::tendLines() {
    const Instant now = network_.now();
    if (carrier_ && giveUpAt_ && now > giveUpAt_)
        on(carried::Failed{
            phrase("there is no answer from {place}", endpointText(route_.endpoints.front()))});
    std::vector<carried::Closed> overdue;
    for (auto& [id, line] : lines_) {
        if (!line.vouched && now - line.opened > timeToBeVouchedFor) {
            overdue.push_back({id, phrase("the host's game does not answer")});
        } else if (now - line.heard > longestSilence) {
            overdue.push_back({id, phrase("the line has gone silent")});
        } else if (line.vouched && now - line.spoke >= heartbeatEvery) {
            send(id, "");
        }
    }
    for (const carried::Closed& closed : overdue) on(closed);
}

void Switchboard::send(LineId line, std::string_view message) {
    if (!lines_.contains(line)) return;
    lines_.at(line).spoke = network_.now();
    carrier_->send(line, lines_.at(line).channel.seal(message));
}

void Switchboard::close(LineId line) {
    if (lines_.erase(line) == 0) return;
    carrier_->close(line);
    if (own_ == Side::Red) stopCarrier();
}

void Switchboard::vouchFor(LineId line) {
    if (lines_.contains(line)) lines_.at(line).vouched = true;
}

void Switchboard::noteCalledFor(LineId line) {
    if (lines_.contains(line)) --lines_.at(line).uncalledFor;
}

void Switchboard::on(const carried::Reachable& reachable) {
    giveUpAt_.reset();
    events_.emplace_back(reachable);
}

void Switchboard::on(const carried::Opened& opened) {
    giveUpAt_.reset();
    // The stranger who has had longest gives way, so that a crowd of them cannot keep a guest out.
    if (lines_.size() >= mostLines) {
        const auto rank = [](const auto& entry) {
            return std::pair(entry.second.vouched, entry.second.opened);
        };
        on(carried::Closed{std::ranges::min_element(lines_, {}, rank)->first, {}});
    }
    const Line& line =
        lines_.emplace(opened.line, Line{{own_, secretKey_}, network_.now()}).first->second;
    if (own_ == Side::Red) carrier_->send(opened.line, line.channel.greeting());
}

void Switchboard::greet(const carried::Frame& frame, Line& line) {
    const auto version = versionOfGreeting(frame.bytes);
    if (version && own_ == Side::Blue) carrier_->send(frame.line, line.channel.greeting());
    if (const auto key = line.channel.takeGreeting(frame.bytes)) {
        events_.emplace_back(switched::Secured{frame.line, *key});
    } else if (version && version != protocolVersion) {
        events_.emplace_back(switched::OtherVersion{*version});
        close(frame.line);
    } else {
        on(carried::Closed{frame.line, phrase("what answers there is not a game of Battleship")});
    }
}

void Switchboard::on(const carried::Frame& frame) {
    if (!lines_.contains(frame.line)) return;
    Line& line = lines_.at(frame.line);
    if (!line.channel.isGreeted()) return greet(frame, line);
    // Anyone may publish on a broker, so what does not open must not count against the other side.
    // If a true frame has been lost, none after it opens, and the silence ends the line.
    auto message = line.channel.open(frame.bytes);
    if (!message) {
        events_.emplace_back(
            switched::Discarded{frame.line, phrase("a damaged or repeated message")});
        return;
    }
    line.heard = network_.now();
    if (line.heard - line.countingSince >= 1s) {
        line.countingSince = line.heard;
        line.uncalledFor = 0;
    }
    if (++line.uncalledFor > mostUncalledForPerSecond) {
        events_.emplace_back(switched::Flooded{frame.line});
        close(frame.line);
    } else if (!message->empty()) {
        events_.emplace_back(switched::Received{frame.line, std::move(*message)});
    }
}

void Switchboard::on(const carried::Oversize& oversize) {
    if (!lines_.contains(oversize.line)) return;
    if (lines_.at(oversize.line).channel.isGreeted()) {
        events_.emplace_back(switched::Discarded{oversize.line, oversizeMessage()});
    } else {
        // It fails as any other bad greeting does.
        on(carried::Frame{oversize.line, ""});
    }
}

void Switchboard::on(const carried::Closed& closed) {
    if (!lines_.contains(closed.line)) return;
    events_.emplace_back(closed);
    close(closed.line);
}

void Switchboard::on(const carried::Failed& failed) {
    for (const auto& entry : lines_)
        events_.emplace_back(switched::Closed{entry.first, failed.cause});
    events_.emplace_back(failed);
    stopCarrier();
}

}  // namespace battleship
