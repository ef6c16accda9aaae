#include <doctest/doctest.h>

#include "game/present/wording/link_words.hpp"
#include "tests/support/two_machines.hpp"

namespace battleship {
namespace {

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

}  // namespace
}  // namespace battleship
