#include <filesystem>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "engine/io/placement/placement_file.hpp"
#include "tests/support/player.hpp"

namespace battleship {
namespace {

const Opening atDeployment{.seed = 1, .mode = Mode::PlayerVsComputer};

void paste(Player& player, const std::string& text) {
    player.game.handle({.kind = Input::Kind::Paste, .pasted = text});
}

TEST_CASE("with the mouse alone a formation is saved, deployed in and deleted") {
    Player player(atDeployment);
    const std::filesystem::path file = player.home.path() / "formations" / "Formation 1.csv";
    player.clickEach("shuffle save-formation save");
    CHECK(player.sees("Saved as Formation 1"));
    const std::string saved = contentsOf(file);

    player.clickEach("shuffle formations delete-0 cancel card-0");
    CHECK(player.sees("Deployed in Formation 1"));
    player.clickEach("formations delete-0 yes");
    CHECK_FALSE(std::filesystem::exists(file));
    CHECK_FALSE(player.offers("delete-0"));
    player.click("back");
    CHECK(placementText(player.confirmFleet()) == saved);
}

TEST_CASE("by keyboard a formation is named, and replaces another only once that is agreed") {
    Player player(atDeployment);
    const std::filesystem::path file = player.home.path() / "formations" / "my %2Ffleet.csv";
    const auto saveAs = [&](const std::string& name) {
        player.clickEach("shuffle save-formation");
        player.type(name);
        player.press(Key::Enter);
    };
    saveAs("my /fleet");
    CHECK_FALSE(player.settings.muted);
    const std::string first = contentsOf(file);

    saveAs("MY /FLEET");
    REQUIRE(player.at("Replace the formation?"));
    player.press(Key::Enter);
    CHECK(contentsOf(file) == first);
    for (const Key key : {Key::Enter, Key::Right, Key::Enter}) player.press(key);
    CHECK(player.at("Deployment"));
    CHECK(contentsOf(file) != first);

    player.click("formations");
    for (const Key key : {Key::Delete, Key::Right, Key::Enter, Key::Right, Key::Enter})
        player.press(key);
    CHECK_FALSE(std::filesystem::exists(file));
    CHECK(player.sees("Deployed in Convoy"));
}

TEST_CASE("a faulty formation names its fault and stays as it is, on whichever page") {
    Player player(atDeployment);
    for (int number = 10; number < 21; ++number)
        player.home.write(fmt::format("formations/Plan {}.csv", number), "Carrier,A1,XX\n");
    player.clickEach("formations pages");
    CHECK(player.sees("Plan 20"));
    CHECK_FALSE(player.sees("Plan 10"));
    player.click("card-0");
    CHECK(player.sees("Line 1: expected a direction"));
    CHECK(contentsOf(player.home.path() / "formations/Plan 20.csv") == "Carrier,A1,XX\n");
}

TEST_CASE("Red is not shown the formation that Blue was started from") {
    Player player({.seed = 1, .mode = Mode::PlayerVsPlayer});
    player.clickEach("ready shuffle save-formation save");
    player.files.blueFleet = player.home.path() / "formations" / "Formation 1.csv";
    player.clickEach("confirm ready formations");
    CHECK(player.sees("Picket line"));
    CHECK_FALSE(player.sees("Formation 1"));
}

TEST_CASE("a fleet is exported to a pasted path, and imported by way of its folder") {
    const ScratchFolder folder;
    Player player(atDeployment);
    player.clickEach("shuffle formations export");
    paste(player, (folder.path() / "nowhere" / "mine").string());
    player.press(Key::Enter);
    CHECK(player.sees("There is nothing at"));
    player.click("path");
    paste(player, '"' + (folder.path() / "my fleet").string() + "\"\n");
    player.clickEach("save back");
    const Fleet exported = player.confirmFleet();
    CHECK(contentsOf(folder.path() / "my fleet.csv") == placementText(exported));

    Player other({.seed = 2, .mode = Mode::PlayerVsComputer});
    other.clickEach("formations import");
    other.type(folder.path().string());
    other.press(Key::Enter);
    other.click("file-0");
    CHECK(other.confirmFleet() == exported);
}

}  // namespace
}  // namespace battleship
