#include <cerrno>
#include <charconv>
#include <set>
#include <system_error>
#include <utility>

#include <asio/ip/tcp.hpp>
#include <fmt/format.h>
#include <mosquitto.h>

#include "game/protocol/endpoint_text.hpp"
#include "game/protocol/keys.hpp"
#include "game/protocol/secure_channel.hpp"
#include "game/sockets/carriers.hpp"
#include "game/sockets/name_lookup.hpp"

namespace battleship {
namespace {

constexpr int keepAliveSeconds = 5;
constexpr int atMostOnce = 0;

Phrase asClause(std::string_view sentence) {
    return verbatim(sentence.substr(0, sentence.find_last_not_of('.') + 1));
}

Phrase reasonFor(int code) {
    if (code == MOSQ_ERR_KEEPALIVE) return phrase("it does not answer");
    return asClause(code == MOSQ_ERR_ERRNO ? std::generic_category().message(errno)
                                           : mosquitto_strerror(code));
}

/// Each line is a pair of topics, named by a number that its guest draws. Nothing is retained or
/// queued on the broker: whatever is lost is sent again from the saves, on a new line.
class BrokerCarrier final : public Carrier {
public:
    BrokerCarrier(const Endpoint& broker, const std::string& room, Side own)
        : broker_(broker),
          hosting_(own == Side::Blue),
          inbound_(fmt::format("battleship/{}/{}/", room, sideId(own))),
          outbound_(fmt::format("battleship/{}/{}/", room, sideId(opponent(own)))),
          lookup_(broker.host) {}

    ~BrokerCarrier() override {
        if (client_) mosquitto_disconnect(client_.get());
    }

    std::vector<Carried> poll(Pause patience) override {
        if (const auto found = lookup_.take(patience); found && *found) {
            untried_.assign((*found)->rbegin(), (*found)->rend());
            connect();
        } else if (found) {
            giveUp(found->error());
        } else if (client_) {
            pump(patience);
        }
        return std::exchange(events_, {});
    }

    void send(LineId line, const std::string& frame) override {
        if (!lines_.contains(line)) return;
        mosquitto_publish(client_.get(), nullptr, topicOf(outbound_, line).c_str(),
                          static_cast<int>(frame.size()), frame.data(), atMostOnce, false);
    }

    void close(LineId line) override { lines_.erase(line); }

private:
    static std::string topicOf(const std::string& prefix, LineId line) {
        return fmt::format("{}{:016x}", prefix, line);
    }
    static BrokerCarrier& self(void* carrier) { return *static_cast<BrokerCarrier*>(carrier); }

    /// libmosquitto would wait for a look-up of its own, so it is given each address in turn.
    void connect() {
        [[maybe_unused]] static const int started = mosquitto_lib_init();
        client_.reset(mosquitto_new(nullptr, true, this));
        if (!client_) return onError(MOSQ_ERR_ERRNO);
        mosquitto_int_option(client_.get(), MOSQ_OPT_TCP_NODELAY, 1);
        mosquitto_connect_callback_set(client_.get(), [](mosquitto*, void* carrier, int code) {
            self(carrier).onConnect(code);
        });
        mosquitto_subscribe_callback_set(
            client_.get(), [](mosquitto*, void* carrier, int, int, const int* granted) {
                self(carrier).onSubscribe(*granted);
            });
        mosquitto_message_callback_set(
            client_.get(), [](mosquitto*, void* carrier, const mosquitto_message* message) {
                self(carrier).onMessage(*message);
            });
        const std::string address = untried_.back().to_string();
        untried_.pop_back();
        if (const int code = mosquitto_connect_async(client_.get(), address.c_str(), broker_.port,
                                                     keepAliveSeconds);
            code != MOSQ_ERR_SUCCESS)
            onError(code);
    }

    void pump(Pause patience) {
        constexpr int mostPackets = 64;
        for (int packets = 0; packets < mostPackets; ++packets) {
            const std::uint64_t before = packetsRead_;
            const int code = mosquitto_loop(
                client_.get(), packets == 0 ? static_cast<int>(patience.count()) : 0, 1);
            if (code != MOSQ_ERR_SUCCESS) return onError(code);
            if (packetsRead_ == before) return;
            acknowledgeAtOnce();
        }
    }

    /// A broker may hold a frame back until the last is acknowledged, which Linux delays by 40 ms.
    void acknowledgeAtOnce() const {
#ifdef TCP_QUICKACK
        const int on = 1;
        setsockopt(mosquitto_socket(client_.get()), IPPROTO_TCP, TCP_QUICKACK, &on, sizeof on);
#endif
    }

    void onError(int code) {
        const Phrase reason = reasonFor(code);
        if (!untried_.empty()) return connect();
        giveUp(accepted_
                   ? phrase("the broker {place} has gone: {reason}", endpointText(broker_), reason)
                   : phrase("the broker {place} cannot be reached: {reason}", endpointText(broker_),
                            reason));
    }

    void giveUp(const Phrase& cause) {
        events_.emplace_back(carried::Failed{cause});
    }

    void onConnect(int code) {
        ++packetsRead_;
        untried_.clear();
        accepted_ = code == 0;
        if (!accepted_)
            return giveUp(phrase("the broker {place} does not let the game in: {reason}",
                                 endpointText(broker_), asClause(mosquitto_connack_string(code))));
        const std::string filter = hosting_ ? inbound_ + '+' : topicOf(inbound_, ownLine_);
        mosquitto_subscribe(client_.get(), nullptr, filter.c_str(), atMostOnce);
    }

    void onSubscribe(int granted) {
        ++packetsRead_;
        if (granted != atMostOnce) {
            giveUp(phrase("the broker {place} does not allow the topics under battleship/",
                          endpointText(broker_)));
        } else if (hosting_) {
            events_.emplace_back(carried::Reachable{{broker_}});
        } else {
            open(ownLine_);
        }
    }

    void open(LineId line) {
        if (lines_.insert(line).second) events_.emplace_back(carried::Opened{line});
    }

    void onMessage(const mosquitto_message& message) {
        ++packetsRead_;
        std::string_view name = message.topic;
        if (!name.starts_with(inbound_)) return;
        name.remove_prefix(inbound_.size());
        LineId line = 0;
        std::from_chars(name.data(), name.data() + name.size(), line, 16);
        const std::string_view frame(static_cast<const char*>(message.payload), message.payloadlen);
        if (hosting_ && versionOfGreeting(frame)) open(line);
        if (!lines_.contains(line)) return;
        if (frame.size() > largestFrame) {
            events_.emplace_back(carried::Oversize{line});
        } else {
            events_.emplace_back(carried::Frame{line, std::string(frame)});
        }
    }

    Endpoint broker_;
    bool hosting_;
    std::string inbound_;
    std::string outbound_;
    LineId ownLine_ = freshSeed();
    NameLookup lookup_;
    std::vector<asio::ip::address> untried_;
    bool accepted_ = false;
    std::uint64_t packetsRead_ = 0;
    std::set<LineId> lines_;
    std::vector<Carried> events_;
    std::unique_ptr<mosquitto, void (*)(mosquitto*)> client_{nullptr, mosquitto_destroy};
};

}  // namespace

std::unique_ptr<Carrier> brokerCarrier(const Endpoint& broker, const std::string& room, Side own) {
    return std::make_unique<BrokerCarrier>(broker, room, own);
}

}  // namespace battleship
