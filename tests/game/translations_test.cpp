#include <doctest/doctest.h>

#include "engine/bots/typed_order.hpp"
#include "engine/io/stored/player_files.hpp"
#include "game/media/text_style.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/number_words.hpp"
#include "game/terminal/typed_words.hpp"
#include "tests/support/languages.hpp"
#include "tests/support/player.hpp"
#include "tests/support/player_data.hpp"
#include "tests/support/program.hpp"
#include "tests/support/two_windows.hpp"

namespace battleship {
namespace {

Ran inLanguagesFolder(const std::string& command) {
    return shell("cd '" PROJECT_ROOT "/assets/languages' && (" + command + ") 2>&1");
}

TEST_CASE("no translation is missing or stale (assets/languages/update shows what is)") {
    CHECK(inLanguagesFolder("./extract | diff battleship.pot -").output == "");
    REQUIRE(shippedTranslations().size() >= 4);
    for (const std::string& id : shippedTranslations()) {
        CHECK(inLanguagesFolder(
                  fmt::format("msgcmp {0}.po battleship.pot; msgattrib --only-obsolete {0}.po", id))
                  .output == "");
    }
}

TEST_CASE("no translation needs a stand-in face, and titles keep a display face") {
    for (const std::string& id : shippedTranslations()) {
        const Ran all =
            inLanguagesFolder(fmt::format("msgexec --input={}.po 0 | tr '\\0' '\\n'", id));
        REQUIRE(all.output.size() > 100'000);
        for (const std::string& line : wordsOf(all.output, "\n")) {
            const Font font = fontThatHas(charactersToSet(upperCase(line)), Font::Title);
            if (font != Font::Title && font != Font::CyrillicTitle) FAIL_CHECK(id, ": ", line);
        }
    }
    CHECK(fontThatHas(U"DÉFAITE", Font::Title) == Font::Title);
    CHECK(fontThatHas(U"Ход 3", Font::Typed) == Font::CyrillicTyped);
    CHECK(fontThatHas(U"Νίκη", Font::Title) == Font::WorldStrong);
    CHECK(upperCase("Großer Fuß") == "GROSSER FUSS");
}

TEST_CASE("numbers and plurals follow the language") {
    const auto shots = [](int count) { return trPlural("{count} shot", "{count} shots", count); };
    CHECK(signedTenths(-1.25) + ' ' + signedTenths(-0.04) + ' ' + percentage(0.5) ==
          "-1.3 0.0 50%");
    const Speaking russian("ru_RU.UTF-8");
    CHECK(signedTenths(1.5) == "+1,5");
    CHECK(shots(21) + ", " + shots(3) + ", " + shots(11) == "21 выстрел, 3 выстрела, 11 выстрелов");
}

TEST_CASE("Settings changes the language at once, and the choice is kept") {
    const Speaking english("en");
    Player player;
    player.click("settings");
    player.choose("language", 2, 6);
    CHECK(player.game.title() == "Schiffe versenken - Optionen");
    const Folders& folders = player.files.folders;
    REQUIRE(saveSettings(folders, player.settings));
    CHECK(loadSettings(folders).value.language == "de");
    player.choose("language", 0, 6);
    CHECK(player.at("Settings"));

    CHECK(Player({}, {.language = "ru"}).sees("Настройки"));
    CHECK(Player({}, {.language = "../nowhere"}).sees("Settings"));
}

TEST_CASE("the variables choose a language in their order, with no system locale") {
    Program program;
    for (const auto& [variables, word] :
         {std::pair{"LANGUAGE= LC_ALL= LC_MESSAGES= LANG=de_AT.UTF-8", "Sterne"},
          {"LANGUAGE=pt:fr LANG=de_DE", "étoiles"},
          {"LANGUAGE= LC_ALL=ru_RU LANG=de_DE", "звёзд"},
          {"LANGUAGE= LC_ALL= LC_MESSAGES=es_MX LANG=C", "estrellas"},
          {"LANGUAGE=en_GB:de", "stars"},
          {"LANGUAGE=ja", "stars"}}) {
        program.launcher = variables;
        CHECK_MESSAGE(program.run("campaign").says(word), program.launcher);
    }
}

TEST_CASE("every word of a prompt has one meaning in each language, and English keeps its own") {
    for (const std::string& id : shippedTranslations()) {
        const Speaking language(id);
        for (const std::string& english :
             wordsOf("help quit yes no random file undo retry grids weapons hint say mute unmute "
                     "surrender right left down up across",
                     " ")) {
            CHECK(englishWord(english) == english);
            for (const std::string& spelling : wordsOf(trIn("typed", english.c_str()), " "))
                CHECK_MESSAGE(englishWord(upperCase(spelling)) == english, id, ": ", spelling);
        }
        for (const char* letter : {"d", "h", "l", "q", "r", "u", "v"})
            CHECK(englishWord(letter) == letter);
    }
}

TEST_CASE("each order that the terminal shows can be typed back") {
    const SharedRules rules = shippedRules("task-force");
    for (const std::string& id : shippedTranslations()) {
        const Speaking language(id);
        for (const Weapon& weapon : rules->weapons.blue) {
            for (const Direction way : directionsOf(weapon)) {
                const WeaponUse use = aimThrough(weapon, {4, 4}, way, {});
                const std::string shown = orderToType(weapon, use);
                const auto read =
                    readTypedOrder(inEnglishOrder(shown, rules->weapons.blue), *rules, Side::Blue);
                CHECK_MESSAGE(typedOrder(weapon, read.value().value()) == typedOrder(weapon, use),
                              shown);
            }
        }
    }
}

TEST_CASE("a ship that a translation moves to the start of a sentence gets a capital") {
    const auto reordered = [](const Phrase& phrase) {
        return phrase.kind == Phrase::Kind::Pattern ? "{ship}: ready" : nullptr;
    };
    CHECK(phrase("Your {ship} is ready", fromConfig("cruiser")).in(reordered) == "Cruiser: ready");
    CHECK(phrase("{side} has a {ship}", "Red", fromConfig("cruiser")).in(reordered) ==
          "Cruiser: ready");
    CHECK(phrase("your {ship} is ready", fromConfig("cruiser")).in(reordered) == "cruiser: ready");
    CHECK(phrase("Your {ship} is ready", "fleet.csv").in(reordered) == "fleet.csv: ready");
}

TEST_CASE("the same match is played and recorded whichever language it is typed in") {
    const auto recordOf = [](const std::string& language, const std::string& typedIn) {
        const Speaking typist(typedIn);
        const auto word = [](const char* english) {
            return wordsOf(trIn("typed", english), " ").front();
        };
        Program program;
        program.launcher = "LANGUAGE=" + language;
        program.run("text --seed 4 --record match.json",
                    joined({tr("Player vs computer"), trConfig("Task Force"), trConfig("Beginner"),
                            word("undo"), word("random"), "A1", "A2", "A3", "A4", "A5", "A6",
                            trConfig("Torpedo") + " A9 " + word("right"), shotLines(0, 100)},
                           "\n"));
        Record record = loadRecord(program.home.path() / "match.json").value();
        CHECK(std::ranges::count_if(record.log, [](const Move& move) {
                  return move.side == Side::Blue && std::holds_alternative<WeaponUse>(move.order);
              }) == 1);
        return program.run("review match.json --json").output;
    };
    const std::string english = recordOf("en", "en");
    for (const std::string& id : shippedTranslations()) {
        INFO(id);
        CHECK(recordOf(id, id) == english);
        CHECK(recordOf(id, "en") == english);
    }
}

TEST_CASE(
    "a placement file may name its ships in the player's language, and is written in English") {
    Program program;
    const std::string& english = fiveRowsFile;
    program.home.write("english.csv", english);
    for (const std::string& id : shippedTranslations()) {
        const Speaking language(id);
        std::string own;
        for (const std::string& line : wordsOf(english, "\n"))
            own += trConfig(line.substr(0, line.find(','))) + line.substr(line.find(',')) + '\n';
        program.home.write("own.csv", own);
        program.launcher = "LANGUAGE=" + id;
        CHECK(program.run("fleet own.csv --rules classic").output == english);
        shell(fmt::format("cd '{}' && iconv -f UTF-8 -t {} own.csv >legacy.csv",
                          program.home.path().string(), id == "ru" ? "CP1251" : "CP1252"));
        CHECK(program.run("fleet legacy.csv --rules classic").output == english);
        CHECK(program.run("fleet english.csv --rules classic").output == english);
    }
}

TEST_CASE("a match with a friend goes on, and is verified, through changes of language") {
    const Speaking english("en");
    TwoWindows two;
    two.host.settings.language = "ru";
    two.meet("classic");
    two.guest.settings.language = "fr";
    two.deploy();
    two.host.settings.language = "de";
    two.fight();
    const auto replays = recordsIn(two.host.home.path() / "replays");
    REQUIRE(replays.size() == 1);
    CHECK(replays.front().proof.value().isVerified());
    CHECK(replays.front().setup.rules->name == "Classic");
}

}  // namespace
}  // namespace battleship
