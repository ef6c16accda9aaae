#include "game/sockets/discovery.hpp"

#include <array>
#include <set>

#include <asio/io_context.hpp>
#include <asio/ip/multicast.hpp>
#include <asio/ip/udp.hpp>
#include <asio/ip/v6_only.hpp>

#include "game/protocol/endpoint_text.hpp"
#include "game/sockets/interfaces.hpp"

namespace battleship {
namespace {

namespace multicast = asio::ip::multicast;
using asio::ip::udp;

const asio::ip::address_v4 ipv4Group = asio::ip::make_address_v4("239.255.74.74");
const asio::ip::address_v6 ipv6Group = asio::ip::make_address_v6("ff02::7474");

/// A machine may lack either family, or lose an interface at any time, so no error here matters.
struct UdpSockets {
    UdpSockets() {
        ipv4.open(udp::v4(), ignored);
        ipv6.open(udp::v6(), ignored);
        ipv6.set_option(asio::ip::v6_only(true), ignored);
        for (udp::socket* socket : {&ipv4, &ipv6}) {
            socket->non_blocking(true, ignored);
            socket->set_option(udp::socket::reuse_address(true), ignored);
        }
    }

    asio::io_context context;
    udp::socket ipv4{context};
    udp::socket ipv6{context};
    asio::error_code ignored;
};

class MulticastBeacon final : public Beacon, UdpSockets {
public:
    void send(const std::string& text) override {
        std::set<unsigned> toldInIpv6;
        for (const auto& [address, index] : localAddresses()) {
            if (address.is_v4()) {
                sendFrom(address.to_v4(), text);
            } else if (toldInIpv6.insert(index).second) {
                ipv6.set_option(multicast::outbound_interface(index), ignored);
                ipv6.send_to(asio::buffer(text), {ipv6Group, usualHostPort}, 0, ignored);
            }
        }
        // For a second copy of the game on a machine with no network.
        sendFrom(asio::ip::address_v4::loopback(), text);
    }

private:
    void sendFrom(const asio::ip::address_v4& address, const std::string& text) {
        ipv4.set_option(multicast::outbound_interface(address), ignored);
        ipv4.send_to(asio::buffer(text), {ipv4Group, usualHostPort}, 0, ignored);
    }
};

class MulticastLookout final : public Lookout, UdpSockets {
public:
    Fallible<> bind() {
        asio::error_code ipv4Error;
        asio::error_code ipv6Error;
        ipv4.bind({udp::v4(), usualHostPort}, ipv4Error);
        ipv6.bind({udp::v6(), usualHostPort}, ipv6Error);
        if (ipv4Error && ipv6Error)
            return failure("battles on this network cannot be listed: {reason}",
                           ipv4Error.message());
        joinGroups();
        return {};
    }

    std::vector<Sighting> poll() override {
        // An interface may come up while the list is open.
        if (const Instant now = std::chrono::steady_clock::now(); now >= nextJoin_) {
            nextJoin_ = now + std::chrono::seconds(2);
            joinGroups();
        }
        std::vector<Sighting> sightings;
        for (udp::socket* socket : {&ipv4, &ipv6}) gather(*socket, sightings);
        return sightings;
    }

private:
    void joinGroups() {
        ipv4.set_option(multicast::join_group(ipv4Group, asio::ip::address_v4::loopback()),
                        ignored);
        for (const auto& [address, index] : localAddresses()) {
            if (address.is_v4())
                ipv4.set_option(multicast::join_group(ipv4Group, address.to_v4()), ignored);
            if (address.is_v6()) ipv6.set_option(multicast::join_group(ipv6Group, index), ignored);
        }
    }

    static void gather(udp::socket& socket, std::vector<Sighting>& sightings) {
        constexpr int mostAtATime = 64;
        std::array<char, 1024> packet{};
        for (int packets = 0; packets < mostAtATime; ++packets) {
            udp::endpoint sender;
            asio::error_code error;
            const std::size_t size = socket.receive_from(asio::buffer(packet), sender, 0, error);
            if (error) return;
            sightings.push_back({sender.address().to_string(), {packet.data(), size}});
        }
    }

    Instant nextJoin_;
};

}  // namespace

std::unique_ptr<Beacon> multicastBeacon() {
    return std::make_unique<MulticastBeacon>();
}

Fallible<std::unique_ptr<Lookout>> multicastLookout() {
    auto lookout = std::make_unique<MulticastLookout>();
    return lookout->bind().map([&]() -> std::unique_ptr<Lookout> { return std::move(lookout); });
}

}  // namespace battleship
