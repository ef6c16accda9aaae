#include <doctest/doctest.h>

#include "tests/support/text.hpp"
#include "tests/support/two_machines.hpp"

namespace battleship {
namespace {

using Link = NetworkMatch::Link;

TEST_CASE("a wrong token and a third party are turned away, and hold up nobody") {
    TwoMachines two(shippedRules("classic"));
    const Invitation invitation = two.host.invitation();
    Machine stranger(two.network);
    two.others.emplace_back([&] { stranger.step(); });
    Invitation forged = invitation;
    forged.token->front() ^= 1;
    stranger.join(forged);
    two.pass(Pause(200));
    CHECK(mentions(stranger.match->cause(), "the invitation is not for this battle"));

    two.playTo(2);
    for (const Invitation& late : {invitation, Invitation{invitation.route}}) {
        stranger.join(late);
        two.pass(Pause(100));
        CHECK(mentions(stranger.match->cause(), "another guest has the seat"));
        CHECK(two.host.match->link() == Link::Up);
    }
    CHECK(stranger.saves().empty());
    two.finish();
}

TEST_CASE(
    "of two guests with one invitation, the first to sit has the seat and the other keeps no "
    "save") {
    TwoMachines two;
    Machine slower(two.network);
    two.others.emplace_back([&] { slower.step(); });
    two.guest.join(two.host.invitation());
    slower.join(two.host.invitation(), "Petrel");
    two.finish();
    CHECK(two.host.record().setup.seats.red.name == "Osprey");
    CHECK(mentions(slower.match->cause(), "another guest has the seat"));
    slower.match->leave();
    CHECK(slower.saves().empty());
}

TEST_CASE("strangers who connect and say nothing are dropped, and keep no guest waiting") {
    TwoMachines two;
    std::vector<std::unique_ptr<Carrier>> silent(200);
    for (auto& stranger : silent) stranger = two.network.dial(two.host.invitation().route, "");
    two.guest.join(two.host.invitation());
    CHECK(two.until([&] { return two.guest.match->isDrawn(); }, Pause(500)));
    two.pass(tenSeconds);
    for (const auto& stranger : silent)
        CHECK(std::holds_alternative<carried::Closed>(stranger->poll({}).back()));
    two.finish();
}

TEST_CASE("a host that is not the one in the invitation is told nothing") {
    TwoMachines two;
    Invitation other = two.host.invitation();
    other.hostKey = publicKeyOf(fresh<Secret>());
    two.guest.join(other);
    REQUIRE(two.until([&] { return two.guest.match->hasEnded(); }, tenSeconds));
    CHECK(mentions(two.guest.match->cause(), "another battle"));
    CHECK_FALSE(two.host.asHost().firstCaller(HostedMatch::Caller::Stage::Admitted));
}

TEST_CASE("a port that is taken and a host that cannot be reached give their cause within 10 s") {
    TwoMachines two;
    const Invitation invitation = two.host.invitation();
    const auto causeFor = [&] {
        REQUIRE(two.until([&] { return two.guest.match->hasEnded(); }, tenSeconds));
        return two.guest.match->cause().english();
    };
    two.guest.host(smallRules(), invitation.route);
    CHECK(causeFor() == "port 50001 is already in use");
    two.network.silent = true;
    two.guest.join(invitation);
    CHECK(causeFor() == "there is no answer from 127.0.0.1:50001");
    two.network.silent = false;
    two.host.match->leave();
    two.guest.join(invitation);
    CHECK(causeFor() == "the connection was closed");
    CHECK(two.guest.saves().empty());
}

TEST_CASE("another version of the protocol gets a plain message on both sides") {
    TwoMachines two;
    two.network.meddler = [](std::string frame, Side to) {
        frame.at(4) = to == Side::Blue ? 2 : 0;
        return std::vector{frame};
    };
    two.guest.join(two.host.invitation());
    two.pass(Pause(200));
    CHECK(two.host.match->takeNotice().value().english() ==
          "a guest was turned away: the other game speaks version 2 of the protocol, and this one "
          "version 1, so this one needs updating");
    CHECK(
        mentions(two.guest.match->cause(),
                 "version 0 of the protocol, and this one version 1, so that one needs updating"));
    two.network.meddler = {};
    two.guest.kill();
    two.finish();
}

}  // namespace
}  // namespace battleship
