#include <algorithm>

#include <doctest/doctest.h>

#include "game/present/wording/link_words.hpp"
#include "tests/support/two_machines.hpp"

namespace battleship {
namespace {

using Link = NetworkMatch::Link;
constexpr std::chrono::seconds tenSeconds{10};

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

TEST_CASE(
    "a link that drops or goes silent is told of within 10 s, and comes back with nothing lost") {
    for (const bool silently : {false, true}) {
        TwoMachines two(shippedRules("classic"));
        two.playTo(5);
        if (!silently) two.network.cut();
        two.network.silent = true;
        CHECK(two.host.match->chat().say("Are you there?"));
        CHECK(two.until(
            [&] {
                return two.host.match->link() == Link::Lost &&
                       two.guest.match->link() == Link::Lost;
            },
            tenSeconds));
        CHECK(linkTrouble(*two.guest.match).starts_with("The link to Kestrel is lost."));
        two.pass(std::chrono::minutes(2));
        two.network.silent = false;
        two.finish();
        CHECK(two.guest.match->chat().takeUnread() == std::vector<std::string>{"Are you there?"});
    }
}

/// The rarer steps are at the start and the end, so those are where most kills fall.
bool isDueToBeKilled(const NetworkMatch& match, Random& random) {
    const bool inBattle = match.isDrawn() && match.session()->referee().phase() == Phase::Battle;
    return match.link() != Link::Lost && random.below(inBattle ? 30 : 8) == 0;
}

/// Both sides want one rematch. A kill may lose what was on its way, too.
void playTwiceWithKills(Seed seed) {
    TwoMachines two(smallRules(), seed);
    const Invitation invitation = two.host.invitation();
    two.guest.join(invitation);
    Random random(seed);
    std::vector<Record> whenKilled;
    const auto isDone = [](const Machine& machine) {
        return machine.match->isConcluded() && machine.record().proof->match.number == 2;
    };
    for (Machine* machine : {&two.host, &two.guest}) {
        two.others.emplace_back([&, machine] {
            if (!isDueToBeKilled(*machine->match, random)) return;
            if (machine->match->hasRecord()) whenKilled.push_back(machine->record());
            if (random.coinToss()) two.network.cut();
            machine->kill();
            if (!machine->resume()) machine->join(invitation);
        });
        two.others.emplace_back([machine] {
            NetworkMatch& match = *machine->match;
            if (match.hasRecord() && match.record().isOver() &&
                match.record().proof->match.number == 1)
                match.askForRematch();
        });
    }
    REQUIRE(
        two.until([&] { return isDone(two.host) && isDone(two.guest); }, std::chrono::hours(1)));
    two.others.clear();
    two.finish();

    const std::vector<Record> replays = two.host.replays();
    REQUIRE(replays.size() == 2);
    CHECK(two.guest.replays().at(0).log == replays.front().log);
    CHECK(two.guest.replays().at(0).proof->isVerified());
    for (const Record& killed : whenKilled) {
        const Log& whole = replays.at(killed.proof->match.number - 1).log;
        CHECK(std::ranges::mismatch(killed.log, whole).in1 == killed.log.end());
        if (killed.unanswered) CHECK(whole.at(killed.log.size()).order == *killed.unanswered);
    }
}

TEST_CASE(
    "either side may be killed at any step, from the invitation to a rematch, with no shot gained "
    "or lost") {
    for (Seed seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        playTwiceWithKills(seed);
    }
}

TEST_CASE("frames that come twice, late, damaged or not at all make the same match") {
    for (Seed seed = 0; seed < 6; ++seed) {
        TwoMachines two(smallRules(), seed);
        two.playTo(0);
        Random random(seed);
        PerSide<std::vector<std::string>> held;
        two.network.meddler = [&](const std::string& frame, Side to) {
            std::vector<std::string> arriving{frame};
            const int mishap = random.below(40);
            if (mishap < 8) arriving.push_back(frame);
            if (mishap == 8) arriving.front().back() ^= 1;
            if (mishap == 9) held[to].push_back(std::exchange(arriving, {}).front());
            if (mishap == 10) arriving.clear();
            if (mishap > 30 && !held[to].empty())
                arriving.push_back(std::exchange(held[to], {}).front());
            return arriving;
        };
        two.finish();
    }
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

TEST_CASE("a surrender behind an unanswered order outlives a kill") {
    TwoMachines two;
    two.host.fires = two.guest.fires = false;
    two.playTo(0);
    two.network.silent = true;
    two.host.give(Fire{{cellAt("A1")}});
    two.step();
    two.host.seat().surrender();
    two.step();
    two.host.kill();
    two.network.silent = false;
    REQUIRE(two.host.resume());
    two.finish();
    CHECK(two.guest.record().log.size() == 2);
    CHECK(two.guest.record().winner() == Side::Red);
}

TEST_CASE("a disk that fails as a rematch begins holds it up, and is not blamed on the friend") {
    TwoMachines two;
    two.finish();
    two.host.match->askForRematch();
    two.pass(Pause(100));
    const std::filesystem::path saves = two.host.folders.saves();
    std::filesystem::rename(saves, two.host.home.path() / "away");
    two.host.home.write(saves, "a file where the folder should be");
    two.guest.match->askForRematch();
    two.pass(tenSeconds);
    CHECK_FALSE(two.host.match->hasEnded());
    std::filesystem::remove(saves);
    CHECK(two.until(
        [&] { return two.host.record().proof->match.number == 2 && two.host.match->isDrawn(); },
        tenSeconds));
}

TEST_CASE("a forged greeting of another version does not end a match") {
    TwoMachines two;
    two.playTo(2);
    two.network.meddler = [](const std::string& frame, Side to) {
        return std::vector{to == Side::Red ? std::string("\xBA\x77\x1E\x5B\x02") : frame};
    };
    two.network.cut();
    two.pass(tenSeconds);
    CHECK(mentions(two.guest.match->cause(), "version 2"));
    two.network.meddler = {};
    two.finish();
}

TEST_CASE("the link lives on while neither side does anything") {
    TwoMachines two;
    two.host.fires = two.guest.fires = false;
    two.playTo(0);
    CHECK_FALSE(two.until(
        [&] { return two.host.match->link() != Link::Up || two.guest.match->link() != Link::Up; }));
}

TEST_CASE("two wishes for a rematch at once make one, with the same rules and a running score") {
    TwoMachines two(shippedRules("task-force"));
    PerSide<int> wins{};
    for (int number = 1; number <= 3; ++number) {
        two.finish();
        const Record last = two.host.record();
        ++wins[*last.winner()];
        two.host.match->askForRematch();
        two.guest.match->askForRematch();
        two.playTo(0);
        REQUIRE(two.until([&] { return two.host.record().log.size() == 1; }));
        for (const Machine* machine : {&two.host, &two.guest}) {
            const Record& record = machine->record();
            CHECK(record.proof->match.number == number + 1);
            CHECK(PerSide<int>{record.setup.seats.blue.wins, record.setup.seats.red.wins} == wins);
            CHECK(record.setup.rules->weapons == last.setup.rules->weapons);
            CHECK(record.setup.seed != last.setup.seed);
            CHECK(machine->saves().size() == 1);
            CHECK(std::ssize(machine->replays()) == number);
        }
    }
}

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

TEST_CASE("names and chat stay text, at 200 characters a line, and can be muted") {
    TwoMachines two;
    two.host.fires = false;
    Rogue& rogue = two.callAsRogue();
    rogue.name = "\x1B[31m{0}%s/../x\n";
    two.pass(Pause(300));
    CHECK(friendsName(*two.host.match) == printable("\x1B[31m{0}%s/../x"));
    ChatBox& chat = two.host.match->chat();
    const auto heard = [&](int id, const std::string& text) {
        rogue.send(message::Chat{id, text});
        two.pass(Pause(100));
        return chat.takeUnread();
    };
    using Lines = std::vector<std::string>;
    CHECK(heard(1, "{player} %n \\ /etc/passwd") == Lines{"{player} %n \\ /etc/passwd"});
    CHECK(heard(1, "The same line again").empty());
    CHECK(heard(2, "\x1B]0;x\a\nVerified") == Lines{printable("\x1B]0;x\a\nVerified")});
    CHECK(decodeUtf8(heard(3, encodeUtf8(std::u32string(999, U'ж'))).at(0)).size() == 200);
    chat.mute(true);
    CHECK(heard(4, "Hello?").empty());
    CHECK(chat.lines().empty());
    chat.mute(false);
    CHECK(chat.lines().size() == 4);
    CHECK(two.host.saves().front().setup.seats.red.name == friendsName(*two.host.match));
}

TEST_CASE("a burst of chat arrives whole and in order, and is no flood") {
    TwoMachines two;
    two.host.fires = false;
    two.playTo(0);
    std::vector<std::string> said;
    while (two.guest.match->chat().say(std::to_string(said.size())))
        said.push_back(std::to_string(said.size()));
    two.pass(Pause(1000));
    two.network.cut();
    two.pass(tenSeconds);
    CHECK(two.host.match->chat().takeUnread() == said);
    two.finish();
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
