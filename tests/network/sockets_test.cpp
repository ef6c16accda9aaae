#include <chrono>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "game/sockets/socket_network.hpp"
#include "tests/support/loopback.hpp"
#include "tests/support/machine.hpp"
#include "tests/support/text.hpp"

namespace battleship {
namespace {

/// A host and a guest on real sockets, which are all on loopback.
struct OnLoopback {
    explicit OnLoopback(const Route& route) {
        host.host(smallRules(), route);
        REQUIRE(until([this] { return host.match->hasRecord() || host.match->hasEnded(); }));
    }

    /// The limit is generous, since a slow machine is no failure.
    bool until(const std::function<bool()>& done) {
        for (const Instant limit = network.now() + std::chrono::seconds(60); !done();
             network.rest(Pause(1))) {
            if (network.now() > limit) return false;
            host.step();
            guest.step();
            meanwhile();
        }
        return true;
    }
    void playTo(std::size_t moves) {
        REQUIRE(until([&] { return host.record().log.size() >= moves; }));
    }
    void finish() {
        REQUIRE(until([this] { return host.match->isConcluded() && guest.match->isConcluded(); }));
        CHECK(host.record().proof->isVerified());
        CHECK(guest.record().proof->isVerified());
        CHECK(host.record().log == guest.record().log);
    }

    SocketNetwork network;
    Machine host{network, 1};
    Machine guest{network, 2};
    std::function<void()> meanwhile = [] {};
};

/// Stands between one caller and a port, and passes on a few bytes at a time.
struct Relay {
    void pass(std::size_t most) {
        const std::string up = caller.receive(most);
        const std::string down = callee.receive(most);
        callee.send(up);
        caller.send(down);
        seen.blue += up;
        seen.red += down;
    }

    LoopbackSocket caller;
    LoopbackSocket callee;
    std::uint16_t port = caller.listen();
    PerSide<std::string> seen;
};

/// Has the guest call through the relay.
void joinThrough(Relay& relay, OnLoopback& two) {
    Invitation invitation = two.host.invitation();
    REQUIRE(
        relay.callee.connect(std::exchange(invitation.route.endpoints.front().port, relay.port)));
    two.guest.join(invitation);
    two.guest.step();
    relay.caller.accept();
}

TEST_CASE("over TCP, a match that comes in pieces is the same match") {
    OnLoopback two(anyLoopbackPort);
    Relay relay;
    joinThrough(relay, two);
    Random random(1);
    two.meanwhile = [&] {
        relay.pass(random.coinToss() ? random.between(1, 5) : random.between(1, 90));
    };
    two.finish();
}

TEST_CASE("over TCP, each side may be killed, and the host gets its port back") {
    OnLoopback two(anyLoopbackPort);
    two.guest.join(two.host.invitation());
    two.playTo(1);
    two.host.kill();
    REQUIRE(two.until([&] { return two.guest.match->link() == NetworkMatch::Link::Lost; }));
    REQUIRE(two.host.resume());
    two.playTo(4);
    two.guest.kill();
    REQUIRE(two.guest.resume());
    two.finish();
}

TEST_CASE("over TCP, strangers who send nothing, nonsense or a huge length hold up no guest") {
    OnLoopback two(anyLoopbackPort);
    const std::uint16_t port = two.host.invitation().route.endpoints.front().port;
    std::vector<LoopbackSocket> strangers(80);
    for (LoopbackSocket& stranger : strangers) REQUIRE(stranger.connect(port));
    strangers[77].send("GET / HTTP/1.1\r\n\r\n");
    strangers[78].send(std::string("\0\0\0\3abc", 7));
    strangers[79].send(std::string("\0\0\xFF\xFFx", 5));
    two.guest.join(two.host.invitation());
    two.finish();
    CHECK_FALSE(two.host.match->takeNotice());
}

TEST_CASE(
    "over TCP, a length of over 64 KiB from the guest's line is named, and nothing is read for "
    "it") {
    OnLoopback two(anyLoopbackPort);
    Relay relay;
    joinThrough(relay, two);
    two.meanwhile = [&] { relay.pass(largestFrame); };
    two.playTo(2);
    relay.callee.send("\x7F\xFF\xFF\xFF");
    REQUIRE(two.until([&] { return two.host.match->link() == NetworkMatch::Link::Lost; }));
    CHECK(two.host.match->takeNotice().value().english() ==
          "a message of over 64 KiB arrived, and was thrown away");
    CHECK(two.host.saves().size() == 1);
}

TEST_CASE("through a broker, a match outlives the broker") {
    OwnBroker broker;
    OnLoopback two(broker.route());
    two.guest.join(two.host.invitation());
    two.playTo(3);
    broker.stop();
    REQUIRE(two.until([&] {
        return two.host.match->link() == NetworkMatch::Link::Lost &&
               two.guest.match->link() == NetworkMatch::Link::Lost;
    }));
    CHECK(two.host.match->cause().english().starts_with("the broker 127.0.0.1:"));
    broker.start();
    two.finish();
}

TEST_CASE("a broker sees no plain text, and neither the token nor a salt") {
    OwnBroker broker;
    OnLoopback two(broker.route());
    Relay relay;
    joinThrough(relay, two);
    two.meanwhile = [&] { relay.pass(largestFrame); };
    two.guest.match->chat().say("Good luck!");
    two.finish();
    REQUIRE(two.host.match->chat().lines().size() == 1);

    const std::string seen = relay.seen.blue + relay.seen.red;
    CHECK(mentions(seen, "battleship/"));
    const Token token = two.host.record().sitting->token;
    for (const std::string& plain :
         std::vector<std::string>{"Kestrel",
                                  "Osprey",
                                  "Good luck",
                                  "Cruiser",
                                  "Pacific",
                                  "\"type\"",
                                  "answer",
                                  toHex(token),
                                  {token.begin(), token.end()},
                                  toHex(*two.host.record().proof->sides.red.salt)})
        CHECK_MESSAGE(!mentions(seen, plain), plain);
}

TEST_CASE("a port that is taken, and a broker that is absent or shut, are each named") {
    LoopbackSocket squatter;
    const std::uint16_t taken = squatter.listen();
    const auto causeAt = [](const Route& route) {
        return OnLoopback(route).host.match->cause().english();
    };
    CHECK(causeAt({Route::Kind::Direct, {{"127.0.0.1", taken}}}) ==
          fmt::format("port {} is already in use", taken));

    OwnBroker shut(false);
    CHECK(causeAt(shut.route())
              .starts_with(
                  fmt::format("the broker 127.0.0.1:{} does not let the game in", shut.port())));
    shut.stop();
    CHECK(causeAt(shut.route())
              .starts_with(fmt::format("the broker 127.0.0.1:{} cannot be reached", shut.port())));
}

}  // namespace
}  // namespace battleship
