#include <regex>

#include <doctest/doctest.h>

#include "tests/support/program.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {
namespace {

TEST_CASE("the sample runs in the docs are the program's real output") {
    const std::string page =
        contentsOf(std::filesystem::path(PROJECT_ROOT) / "docs" / "sample-runs.md");
    const std::string opening = "```console\n$ battleship ";
    const std::regex answered(R"((?:coordinate:|\(Y/N\)|\]:) (.*))");
    int runs = 0;
    for (std::size_t at = page.find(opening); at != std::string::npos;
         at = page.find(opening, at + 1), ++runs) {
        const std::size_t start = page.find('\n', at + opening.size()) + 1;
        const std::string arguments =
            page.substr(at + opening.size(), start - 1 - at - opening.size());
        const std::string transcript = page.substr(start, page.find("```", start) - start);
        std::string typed;
        for (std::sregex_iterator answer(transcript.begin(), transcript.end(), answered), end;
             answer != end; ++answer)
            typed += answer->str(1) + '\n';

        const Program program;
        program.home.write("ship_placement.csv",
                           contentsOf(shippedFolders().shippedConfig / "ship_placement.csv"));
        const std::string printed = program.run(arguments, typed).output;
        CHECK(printed + program.errors() == transcript);
    }
    CHECK(runs == 4);
}

TEST_CASE("fleet prints a good file from each ship's top-left cell, and a bad one's faults") {
    const Program program;
    program.home.write(
        "good.csv",
        "destroyer;j9;up\nCarrier;E1;HL\nBattleship;A3;V\nSubmarine;C3;H\nCruiser;C5;H\n");
    const Ran good = program.run("fleet good.csv --rules classic");
    CHECK(good.status == 0);
    CHECK(good.output ==
          "Carrier,A1,HR\nBattleship,A3,VD\nCruiser,C5,HR\nSubmarine,C3,HR\nDestroyer,J8,VD\n");

    program.home.write("bad.csv", "Carrier,A1,HR\nBattleship,Z3,HR\n");
    for (const std::string arguments : {"fleet bad.csv", "text --mode pvc --fleet bad.csv"}) {
        const Ran bad = program.run(arguments);
        CHECK(bad.status == 1);
        CHECK(bad.output.empty());
        CHECK(program.errors().starts_with("bad.csv:2: "));
    }
}

TEST_CASE("bad usage exits with 2 and names the mistake") {
    const Program program;
    for (const auto& [arguments, named] : {std::pair{"--mode solo", "solo"},
                                           {"text --level genius", "genius"},
                                           {"text --rules chess", "chess"},
                                           {"text --seed -1", "-1"},
                                           {"text --speed 0", "--speed"},
                                           {"text --speed nan", "--speed"},
                                           {"fleet", "FILE"},
                                           {"sail", "sail"},
                                           {"text --mode cvc --fleet x", "--fleet"}}) {
        CHECK(program.run(arguments).status == 2);
        CHECK(program.complained(named));
    }
}

TEST_CASE("help and version work everywhere") {
    const Program program;
    for (const std::string command : {"", "text ", "fleet "}) {
        CHECK(program.run(command + "--help").says("--config DIR"));
        CHECK(program.run(command + "--version").output.starts_with("battleship 1."));
    }
}

TEST_CASE("editing a config file changes the game, and a faulty one stops a command with 1") {
    const Program program;
    program.home.write("mine/messages.json", R"({"miss": ["Wet {} %s"]})");
    program.home.write(
        "mine/rules.json",
        R"({"pond": {"grid": {"width": 6, "height": 7}, "fleet": [{"name": "Duck", "length": 2}]}})");
    program.home.write("mine/ai.json", R"({"cadet": {"strategy": "random"}})");
    const Ran ran =
        program.run("text --config mine --mode cvc --rules pond --level cadet --seed 1");
    CHECK(ran.says("Wet {} %s"));
    CHECK(ran.says(" duck!"));

    program.home.write("config/battleship/ai.json", R"({"expert": {"latice": true}})");
    CHECK(program.run("text --mode cvc").status == 1);
    CHECK(program.complained("latice"));
}

TEST_CASE("every command says so, and exits with 1, if its output cannot be written") {
    const Program program;
    for (const std::string command :
         {"review " PROJECT_ROOT "/tests/fixtures/match-1.json --json",
          "arena beginner expert --games 2 --json",
          "fleet " PROJECT_ROOT "/config/ship_placement.csv", "bot --level expert",
          "text --mode cvc", "saves", "--help", "--version"}) {
        CAPTURE(command);
        CHECK(program.run(command + " >/dev/full", "place\n").status == 1);
        CHECK(program.errors() ==
              "battleship: standard output could not be written: No space left on device\n");
    }
}

TEST_CASE("an option that has no effect is named on standard error") {
    const Program program;
    program.run("text --mode pvp --rules salvo --level expert", "random\n");
    CHECK(program.complained("--level is ignored"));
    const Ran ran = program.run("text --resume --mode cvc --rules classic --level expert --seed 0");
    CHECK(ran.status == 0);
    CHECK(ran.says("Resuming Salvo rules"));
    CHECK(program.complained("ignored --mode, --rules, --level, --seed"));
    CHECK(program.run("--resume text --mute").says("Resuming Salvo rules"));
    CHECK(program.errors() == "");
}

TEST_CASE("a --config folder that does not exist is named, and the game goes on") {
    const Program program;
    CHECK(program.run("text --mode cvc --config mien").status == 0);
    CHECK(program.complained("the config folder mien does not exist"));
}

}  // namespace
}  // namespace battleship
