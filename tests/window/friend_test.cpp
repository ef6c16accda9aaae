#include <doctest/doctest.h>

#include "game/protocol/invitation.hpp"
#include "game/protocol/keys.hpp"
#include "tests/support/background_command.hpp"
#include "tests/support/desk.hpp"
#include "tests/support/player_data.hpp"
#include "tests/support/program.hpp"
#include "tests/support/text.hpp"

namespace battleship {
namespace {

TEST_CASE("a minimised host answers a terminal, and is flagged when it is its turn") {
    Desk desk;
    desk.home().write("config/battleship/rules.json", R"({"classic": {"first": "red"}})");
    desk.launch("--host 127.0.0.1:0 --rules classic --name Kestrel --speed instant");
    const std::filesystem::path saves = desk.folders().saves();
    REQUIRE(eventually([&] { return !jsonFilesIn(saves).empty(); }));
    const Sitting sitting = recordsIn(saves).front().sitting.value();

    const Program guest;
    const std::filesystem::path typed = guest.home.path() / "typed";
    REQUIRE(shell(fmt::format("mkfifo '{}'", typed.string())).status == 0);
    const BackgroundCommand playing(fmt::format(
        "{} text --name Osprey --join '{}' <>typed >output", guest.command(),
        invitationText({sitting.route, publicKeyOf(sitting.secretKey), sitting.token})));
    const auto guestSays = [&](const std::string& words) {
        return eventually(
            [&] { return mentions(contentsOf(guest.home.path() / "output"), words); });
    };
    const auto isFlagged = [&] {
        return shell("xprop -name '" + desk.title() + "' WM_HINTS").says("urgency");
    };
    guest.home.write("typed", "random\n");
    REQUIRE(desk.reaches("Deployment"));
    desk.press("s Return");
    REQUIRE(desk.reaches("Waiting for Osprey"));
    CHECK_FALSE(isFlagged());

    desk.minimise();
    REQUIRE(eventually(
        [&] { return shell("xprop -name '" + desk.title() + "' WM_STATE").says("Iconic"); }));
    guest.home.write("typed", "A1\n");
    CHECK(desk.reaches("Your turn"));
    CHECK(eventually(isFlagged));

    shell("xdotool search --name '^Battleship - ' windowactivate --sync");
    CHECK(eventually([&] { return !isFlagged(); }));
    desk.press("a 1 Return");
    guest.home.write("typed", "surrender\n");
    CHECK(guestSays("PBF, you win! Great game!"));
    CHECK(guestSays("\nVerified\n"));
    CHECK(desk.reaches("Victory"));
}

}  // namespace
}  // namespace battleship
