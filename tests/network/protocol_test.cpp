#include <regex>
#include <set>

#include <doctest/doctest.h>

#include "engine/proof/commitments.hpp"
#include "engine/rules/islands.hpp"
#include "game/protocol/announcement.hpp"
#include "game/protocol/endpoint_text.hpp"
#include "game/protocol/invitation.hpp"
#include "game/protocol/keys.hpp"
#include "game/protocol/secure_channel.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/machine.hpp"
#include "tests/support/text.hpp"

namespace battleship {
namespace {

Invitation sampleInvitation(const Route& route = {Route::Kind::Direct,
                                                  {{"192.168.1.20", 47474}, {"fd00::2", 47474}}}) {
    return {route, fresh<PublicKey>(), fresh<Token>()};
}

TEST_CASE(
    "an invitation is one word that reads back, however a message has wrapped or dressed it") {
    for (const Invitation& invitation :
         {sampleInvitation(),
          sampleInvitation({Route::Kind::Broker, {{"broker.example", 1883}}})}) {
        const std::string text = invitationText(invitation);
        CHECK(text.find_first_of(" \t\n") == std::string::npos);
        for (const std::string& pasted :
             {text, "Invitation: " + text + "\r\n", "Play me! <" + text + ">. See you.",
              "“" + text + "”", "\xEF\xBB\xBF" + text, "B" + text.substr(1),
              text.substr(0, 40) + "\n  " + text.substr(40),
              text.substr(0, 70) + "\u200B" + text.substr(70)})
            CHECK_MESSAGE(readInvitation(pasted).value() == invitation, pasted);
    }
}

TEST_CASE(
    "an invitation that is cut short anywhere, or has a slip in its code, is refused with the "
    "cause") {
    const std::string text = invitationText(sampleInvitation());
    for (std::size_t length = 1; length < text.size(); ++length)
        CHECK(readInvitation(text.substr(0, length)).error().english() ==
              "the invitation is cut short; copy the whole line");
    CHECK(readInvitation(text.substr(5))
              .error()
              .english()
              .starts_with("the invitation is cut short"));
    for (std::size_t place = text.rfind('/') + 1; place < text.size(); ++place) {
        std::string slip = text;
        slip[place] = slip[place] == 'A' ? 'B' : 'A';
        CHECK(readInvitation(slip).error().english().starts_with("the invitation is damaged"));
    }
    CHECK(readInvitation(std::string(5000, 'a')).error().english() ==
          "that is far too long to be an invitation");
    CHECK(readInvitation("hello").error().english().starts_with("expected an invitation"));
}

TEST_CASE("addresses are read as people type them") {
    CHECK(readInvitation(" 10.0.0.7:4000 ").value() ==
          Invitation{{Route::Kind::Direct, {{"10.0.0.7", 4000}}}});
    CHECK(readEndpoint("[fe80::1%eth0]:9").value() == Endpoint{"fe80::1%eth0", 9});
    CHECK(readBroker("mqtt://broker.example/").value() == Endpoint{"broker.example", 1883});
    CHECK(readBroker("[::1]").value() == Endpoint{"::1", 1883});
    CHECK(readListeningPlace("4000").value() == Endpoint{"", 4000});
    CHECK(readListeningPlace("127.0.0.1:0").value() == Endpoint{"127.0.0.1", 0});
    CHECK(readEndpoint("host:65536").error().english() ==
          "expected a port from 1 to 65535, not \"65536\"");
    for (const char* wrong :
         {"", "host", ":80", "host:", "host:0", "::1:80", "a b:80", "../x:80", "host:-1"})
        CHECK_FALSE(readEndpoint(wrong));
}

struct Channels {
    Channels() {
        CHECK(host.takeGreeting(guest.greeting()) == publicKeyOf(Secret{2}));
        CHECK(guest.takeGreeting(host.greeting()) == publicKeyOf(Secret{1}));
    }

    SecureChannel host{Side::Blue, Secret{1}};
    SecureChannel guest{Side::Red, Secret{2}};
};

TEST_CASE("a channel opens only the next true frame of its own connection") {
    Channels now;
    Channels earlier;
    const std::string first = now.guest.seal("fire A1");
    const std::string second = now.guest.seal("fire B2");
    CHECK_FALSE(mentions(first, "fire"));
    CHECK_FALSE(now.host.open(earlier.guest.seal("fire A1")));
    CHECK_FALSE(now.host.open(now.host.seal("fire A1")));
    CHECK_FALSE(now.host.open(second));
    for (std::size_t place = 0; place < first.size(); ++place) {
        std::string changed = first;
        changed[place] ^= 0x10;
        CHECK_FALSE(now.host.open(changed));
        CHECK_FALSE(now.host.open(first.substr(0, place)));
    }
    CHECK(now.host.open(first) == "fire A1");
    CHECK_FALSE(now.host.open(first));
    CHECK(now.host.open(second) == "fire B2");
}

TEST_CASE("a key that is only claimed opens nothing") {
    SecureChannel host(Side::Blue, Secret{1});
    SecureChannel impostor(Side::Red, Secret{3});
    CHECK(host.takeGreeting(SecureChannel(Side::Red, Secret{2}).greeting()));
    CHECK(impostor.takeGreeting(host.greeting()));
    CHECK_FALSE(host.open(impostor.seal("It is I")));
    CHECK_FALSE(impostor.open(host.seal("Terms")));
}

TEST_CASE("a commitment is to the match, the rules, the side, the fleet and the salt") {
    const Rules rules = *withIslandsDrawn(shippedRules("task-force"), 1);
    const Fleet fleet = fleetOn(fiveShips, rules);
    std::set<Digest> all;
    const auto isNew = [&](const MatchId& match, const Rules& under, Side side, const Fleet& ships,
                           const Secret& salt) {
        return all.insert(commitmentTo(match, under, side, ships, salt)).second;
    };
    CHECK(isNew({}, rules, Side::Blue, fleet, {}));
    CHECK(isNew({Token{1}}, rules, Side::Blue, fleet, {}));
    CHECK(isNew({{}, 2}, rules, Side::Blue, fleet, {}));
    CHECK(isNew({}, rules, Side::Red, fleet, {}));
    CHECK(isNew({}, rules, Side::Blue, fleet, {1}));
    CHECK(isNew({}, rules, Side::Blue, {fleet.begin() + 1, fleet.end()}, {}));
    for (const auto& change : std::vector<std::function<void(Rules&)>>{
             [](Rules& r) { ++r.grid.width; }, [](Rules& r) { r.turn = TurnRule::Salvo; },
             [](Rules& r) { r.first = FirstMove::Red; },
             [](Rules& r) { r.sinksAfter = SinksAfter::OneHit; },
             [](Rules& r) { r.showsWrecks = !r.showsWrecks; },
             [](Rules& r) { r.shipsMayTouch = !r.shipsMayTouch; },
             [](Rules& r) { r.charts.red.land = {}; }, [](Rules& r) { r.fleets.red.pop_back(); },
             [](Rules& r) { ++r.supply.perHitTaken; },
             [](Rules& r) { --r.weapons.red.back().cost; },
             [](Rules& r) { r.weapons.blue.front().pattern.pop_back(); }}) {
        Rules changed = rules;
        change(changed);
        CHECK(isNew({}, changed, Side::Blue, fleet, {}));
    }
}

TEST_CASE("a host's rules are checked as a config file's are") {
    const std::string terms = messageText(message::Terms{.rules = *smallRules()});
    CHECK(std::get<message::Terms>(readMessage(terms, {}).value()).rules == *smallRules());
    for (const auto& [from, to, cause] : std::vector<std::array<std::string, 3>>{
             {"\"width\":6", "\"width\":600", "rules.grid.width"},
             {"\"length\":3", "\"length\":9", "rules.fleet"},
             {"\"id\":\"Cruiser\"", "\"id\":\"../x\"", "rules.fleet[0].id"},
             {"\"placement_file\":\"\"", "\"placement_file\":\"/etc/passwd\"",
              "rules.placement_file"},
             {"\"turn\"", "\"command\":[\"sh\"],\"turn\"", "command"}}) {
        const std::string fault =
            readMessage(std::regex_replace(terms, std::regex(from), to), {}).error().english();
        CHECK_MESSAGE(mentions(fault, cause), fault);
    }
}

TEST_CASE("an announcement reads back, stays text, and may hold keys from a later version") {
    const Announcement announcement{"Kestrel", "Salvo", 4000, PublicKey{7}};
    const std::string text = announcementText(announcement);
    CHECK(readAnnouncement(text) == announcement);
    CHECK(readAnnouncement("{\"later\":1," + text.substr(1)) == announcement);
    CHECK(readAnnouncement(announcementText({"\x1B[2J", "", 1})).value().name ==
          printable("\x1B[2J"));
    CHECK_FALSE(readAnnouncement(text.substr(1)));
    CHECK_FALSE(readAnnouncement(announcementText({})));
}

}  // namespace
}  // namespace battleship
