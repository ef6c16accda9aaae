#include <future>
#include <regex>

#include <doctest/doctest.h>

#include "engine/io/json/json_writing.hpp"
#include "engine/text/unicode.hpp"
#include "game/protocol/invitation.hpp"
#include "tests/support/loopback.hpp"
#include "tests/support/player_data.hpp"
#include "tests/support/program.hpp"
#include "tests/support/text.hpp"

namespace battleship {
namespace {

/// The real program, running while the test goes on.
struct Running {
    Running(const Program& program, const std::string& arguments, const std::string& input)
        : output(program.home.path() / "output") {
        std::filesystem::remove(output);
        status = std::async(std::launch::async, [&program, arguments, input] {
            return program.run(arguments + " >output", input).status;
        });
    }

    bool comesToSay(const std::string& words) const {
        return eventually([&] { return mentions(contentsOf(output), words); });
    }
    /// In quotes, for a shell.
    std::string invitation() const {
        REQUIRE(comesToSay("Waiting for a guest"));
        std::smatch line;
        const std::string said = contentsOf(output);
        REQUIRE(std::regex_search(said, line, std::regex("(^|\n)Invitation: (\\S+)\n")));
        return "'" + line.str(2) + "'";
    }
    Ran end() {
        const int result = status.get();
        return {result, contentsOf(output)};
    }

    std::filesystem::path output;
    std::future<int> status;
};

/// So that a game that waits for ever fails its test.
struct Limited : Program {
    Limited() { launcher = "timeout 100"; }
};

void checkVerified(const Program& program, const Ran& ran) {
    CHECK(ran.status == 0);
    CHECK(program.errors().empty());
    CHECK(ran.says("\nVerified\n"));
    CHECK(ran.says("PBF, you win") != ran.says("IRF, you win"));
    CHECK(jsonFilesIn(program.folders().saves()).empty());
}

TEST_CASE("two terminals play to a verified end over either link, and review checks it again") {
    const OwnBroker broker;
    for (const std::string& link :
         {std::string("--host 127.0.0.1:0"), fmt::format("--broker 127.0.0.1:{}", broker.port())}) {
        const Limited host;
        const Limited guest;
        Running hosting(host, "text --rules task-force --record match.json --name Kestrel " + link,
                        "say Good luck, {0}!\n" + wholeMatch);
        const Ran joined =
            guest.run("text --record match.json --name \"$(printf '\\033[2J%%s')\" --join " +
                          hosting.invitation(),
                      "random\nhint\n" + shotLines(0, 100));
        const Ran hosted = hosting.end();
        checkVerified(host, hosted);
        checkVerified(guest, joined);
        CHECK(hosted.says("PBF, you win") == joined.says("PBF, you win"));
        CHECK((hosted.says("PBF fire at") && !hosted.says("IRF fire at")));
        CHECK((joined.says("IRF fire at") && !joined.says("PBF fire at")));
        CHECK(joined.says("Task Force rules."));
        CHECK(joined.says("Kestrel says: Good luck, {0}!"));
        CHECK(joined.says("Hints are off"));
        CHECK(hosted.says("against " + printable("\x1B[2J%s")));
        CHECK_FALSE(hosted.says("\x1B"));

        for (const Program* side : {&host, &guest}) {
            CHECK(Json::parse(side->run("review match.json --json").output).at("verified") == true);
            CHECK_FALSE(mentions(contentsOf(side->home.path() / "match.json"), "secret_key"));
        }
        Json record = Json::parse(contentsOf(guest.home.path() / "match.json"));
        record["proof"][record["winner"] == "blue" ? "red" : "blue"]["salt"] = toHex(Secret{});
        guest.home.write("edited.json", record.dump());
        CHECK(Json::parse(guest.run("review edited.json --json").output).at("verified") == false);
    }
}

TEST_CASE("a terminal that quits carries on with --resume, and a rematch keeps the score") {
    const Limited host;
    const Limited guest;
    Running hosting(host, "text --host 127.0.0.1:0 --rules classic",
                    "random\nA1\nA2\ny\nrandom\nsurrender\nn\n");
    const Ran first =
        guest.run("text --name Osprey --join " + hosting.invitation(), "random\nA1\nquit\n");
    CHECK(first.says("The match is saved."));
    CHECK(hosting.comesToSay("Osprey has left."));
    Running resumed(guest, "text --resume", "surrender\ny\nrandom\nsurrender\nn\n");
    const Ran again = resumed.end();
    const Ran hosted = hosting.end();
    CHECK(occurrences(again.output, "\nVerified\n") == 2);
    CHECK(occurrences(hosted.output, "\nVerified\n") == 2);
    CHECK(hosted.says("You  (1 : 0)  Osprey"));
    CHECK(recordsIn(host.folders().replays()).back().setup.seats.blue.wins == 1);
}

TEST_CASE(
    "a terminal host is asked about a guest with no invitation, and loses no piped line to a "
    "stranger") {
    const Limited host;
    const Limited guest;
    Running hosting(host, "text --host 127.0.0.1:0", wholeMatch);
    const std::string invitation = hosting.invitation();
    const std::string address = fmt::format(
        "127.0.0.1:{}", readInvitation(invitation).value().route.endpoints.front().port);
    CHECK(guest.run("text --name Stranger --join " + address).status == 1);
    CHECK(guest.errors() == "battleship: the host has turned you away\n");
    checkVerified(guest, guest.run("text --join " + invitation, wholeMatch));
    CHECK(hosting.end().says("Stranger asks to join"));

    Running willing(host, "text --host " + address, "y\n" + wholeMatch);
    willing.invitation();
    checkVerified(guest, guest.run("text --join " + address, wholeMatch));
    checkVerified(host, willing.end());
}

TEST_CASE("a game that is killed at any write of a match carries on to a verified end") {
    // Each save syncs twice, so these are all of the opening, and some of the battle.
    for (int call = 1; call <= 18; ++call) {
        CAPTURE(call);
        const Limited host;
        Limited guest;
        Running hosting(host, "text --host 127.0.0.1:0", "random\nA1\nsurrender\nn\n");
        const std::string join = "text --join " + hosting.invitation();
        guest.failSync(call, "signal=KILL");
        guest.run(join, wholeMatch);
        guest.launcher = host.launcher;
        if (!jsonFilesIn(guest.folders().saves()).empty()) {
            guest.run("text --resume", wholeMatch);
        } else if (jsonFilesIn(guest.folders().replays()).empty()) {
            guest.run(join, wholeMatch);
        }
        CHECK(hosting.end().says("\nVerified\n"));
        const Record replay = recordsIn(guest.folders().replays()).at(0);
        CHECK(replay.proof->isVerified());
        CHECK(replay.log == recordsIn(host.folders().replays()).at(0).log);
    }
}

TEST_CASE("a taken port, an absent host and a cut invitation give their cause on standard error") {
    const Limited program;
    std::string place;
    {
        LoopbackSocket squatter;
        place = fmt::format("127.0.0.1:{}", squatter.listen());
        CHECK(program.run("text --host " + place).status == 1);
        CHECK(program.complained("is already in use"));
    }
    CHECK(program.run("text --join " + place).status == 1);
    CHECK(program.complained(place + " cannot be reached: Connection refused"));
    CHECK(program.run("text --join battleship://" + place + "/AbC").status == 2);
    CHECK(program.complained("the invitation is cut short"));
    CHECK(program.run("text --host 127.0.0.1:0 --mode pvc").status == 2);
    CHECK(program.run("text --host 127.0.0.1:99999").status == 2);
    CHECK(jsonFilesIn(program.folders().saves()).empty());
}

TEST_CASE("no socket is opened by a game that has not asked for network play") {
    Program program;
    program.trace("-f -e trace=socket,socketpair");
    CHECK(program.run("text", "1\n\n\n" + wholeMatch).says("you win"));
    CHECK_FALSE(mentions(contentsOf(program.home.path() / "calls"), "socket"));
}

}  // namespace
}  // namespace battleship
