#include "engine/io/files/folders.hpp"

#include <doctest/doctest.h>

#include "tests/support/scratch_folder.hpp"

namespace battleship {
namespace {

TEST_CASE("Shipped folders are found from the program's own location") {
    const ScratchFolder root;
    const auto program = root.path() / "bin" / "battleship";
    CHECK(findShippedFolder(program, "config", {"rules.json"}) == root.path() / "bin/config");
    // Each place takes precedence over those before it.
    for (const std::string place : {"share/battleship/config", "config", "bin/config"}) {
        root.write(place + "/rules.json", "");
        CHECK(findShippedFolder(program, "config", {"rules.json"}) == root.path() / place);
    }
}

TEST_CASE("An empty or unrelated folder does not stand in for the shipped one") {
    const ScratchFolder root;
    for (const char* file :
         {"share/battleship/config/rules.json", "share/battleship/config/ai.json", "config/ai.json",
          "bin/config/other.txt"})
        root.write(file, "");
    CHECK(findShippedFolder(root.path() / "bin" / "battleship", "config",
                            {"rules.json", "ai.json"}) == root.path() / "share/battleship/config");
}

TEST_CASE("--config stands in for the player's folder") {
    CHECK(findFolders("mine").playerConfig == "mine");
    CHECK(findFolders("mine").shippedConfig.is_absolute());
}

}  // namespace
}  // namespace battleship
