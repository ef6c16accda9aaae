#include <doctest/doctest.h>

#include "game/present/wording/link_words.hpp"
#include "tests/support/text.hpp"
#include "tests/support/two_machines.hpp"

namespace battleship {
namespace {

using Link = NetworkMatch::Link;

/// Past the point where Blue is to fire the first shot, and does not.
Rogue& seatedRogue(TwoMachines& two) {
    two.host.fires = false;
    Rogue& rogue = two.callAsRogue();
    two.pass(Pause(300));
    REQUIRE(two.host.match->session()->referee().phase() == Phase::Battle);
    return rogue;
}

void checkBrokenOff(TwoMachines& two, const std::string& words) {
    two.pass(Pause(200));
    CAPTURE(two.host.match->cause().english());
    CHECK(two.host.match->link() == Link::Broken);
    CHECK(mentions(two.host.match->cause(), words));
    CHECK(printable(linkTrouble(*two.host.match)) == linkTrouble(*two.host.match));
    two.host.match->leave();
    CHECK(two.host.saves().size() == 1);
}

TEST_CASE("no shot is fired while the other side is still deploying") {
    TwoMachines two;
    two.guest.acts = false;
    two.guest.join(two.host.invitation());
    two.pass(Pause(100));
    two.guest.asGuest().sitDown();
    two.pass(tenSeconds);
    CHECK(two.host.record().hasDeployed(Side::Blue));
    CHECK_FALSE(two.host.match->awaitsPlayer());
    CHECK_FALSE(two.host.seat().aim({}, two.host.match->session()->referee()));
    CHECK(two.host.record().log.empty());
    two.finish();

    Rules redFirst = *smallRules();
    redFirst.first = FirstMove::Red;
    TwoMachines hasty(shared(redFirst));
    hasty.host.acts = false;
    Rogue& rogue = hasty.callAsRogue();
    hasty.pass(Pause(300));
    rogue.say(statement::Ordered{1, Fire{{cellAt("A1")}}});
    checkBrokenOff(hasty, "an illegal order");
    CHECK(hasty.host.record().log.empty());
}

TEST_CASE("a statement that is made again changes nothing, and one that is changed is refused") {
    TwoMachines two;
    Rogue& rogue = seatedRogue(two);
    two.host.fires = true;
    REQUIRE(two.until([&] { return two.host.record().log.size() == 1; }));
    two.host.fires = rogue.fires = false;
    two.pass(Pause(100));
    const Log before = two.host.record().log;
    Answer answer = before.front().answer;
    rogue.say(statement::Answered{1, answer});
    two.pass(Pause(100));
    CHECK(two.host.match->link() == Link::Up);
    answer.shots.front().outcome = answer.hits() > 0 ? Outcome::Miss : Outcome::Hit;
    rogue.say(statement::Answered{1, answer});
    checkBrokenOff(two, "goes back on an earlier one");
    CHECK(two.host.record().log == before);
}

TEST_CASE("nonsense and illegal orders close the link with a clear message, and the save is kept") {
    const std::string order = R"({"type": "said", "match": 1, "statement": "order", "move": 1, )";
    for (const auto& each : std::vector<std::pair<std::string, std::string>>{
             {"\x1B[2J\xFF", "nonsense"},
             {std::string(60'000, '['), "no kind of message"},
             {R"({"type": "fire!"})", "nonsense"},
             {R"({"type": "wait"})", "belongs before the match"},
             {R"({"type": "said", "match": 7, "statement": "rematch"})", "not in this save"},
             {R"({"type": "said", "match": 1, "statement": "answer", "move": 1, "answer": []})",
              "out of turn"},
             {order + R"("order": "fire", "at": "Z99"})", "nonsense"},
             {order + R"("order": "fire", "at": "A1"})",
              "an illegal order (it is the other side's turn)"}}) {
        CAPTURE(each.second);
        TwoMachines two;
        seatedRogue(two).sendText(each.first);
        checkBrokenOff(two, each.second);
    }
}

TEST_CASE(
    "a draw that breaks its pledge, a reveal that comes early and an answer that does not fit are "
    "refused") {
    TwoMachines pledge;
    pledge.callAsRogue().keepsPledge = false;
    checkBrokenOff(pledge, "not the one it had pledged");

    TwoMachines early;
    Rogue& rogue = seatedRogue(early);
    rogue.say(statement::Reveal{rogue.fleet});
    checkBrokenOff(early, "out of turn");

    TwoMachines misfit;
    seatedRogue(misfit).bend = [](Answer& answer, const Order&) { answer.shots.clear(); };
    misfit.host.fires = true;
    checkBrokenOff(misfit, "does not fit the order, at move 1");
}

TEST_CASE("a message of over 64 KiB is named and thrown away") {
    TwoMachines two;
    seatedRogue(two).sendText(std::string(largestFrame + 1, ' '));
    two.pass(Pause(100));
    CHECK(mentions(two.host.match->takeNotice().value(), "a message of over 64 KiB"));
    CHECK(two.host.saves().size() == 1);
}

TEST_CASE("over 100 uncalled-for messages a second close the link, and fewer do not") {
    for (const std::string& text :
         {std::string(), messageText(message::Chat{1, "Spam"}), messageText(message::Receipt{})}) {
        TwoMachines two;
        Rogue& rogue = seatedRogue(two);
        const auto burst = [&](int messages) {
            two.pass(Pause(1100));
            for (int sent = 0; sent < messages; ++sent) rogue.sendText(text);
            two.pass(Pause(1100));
        };
        for (int bursts = 0; bursts < 3; ++bursts) burst(95);
        CHECK(two.host.match->link() == Link::Up);
        burst(5000);
        checkBrokenOff(two, "over 100 uncalled-for messages");
    }
}

}  // namespace
}  // namespace battleship
