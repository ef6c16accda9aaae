#include <doctest/doctest.h>

#include "engine/text/phrase.hpp"
#include "engine/text/unicode.hpp"

namespace battleship {
namespace {

TEST_CASE("A translation may reorder its gaps, and nothing that fills one is read as a pattern") {
    const Phrase sunk = pluralPhrase("{who} sank {count} {ship}", "{who} sank {count} {ship}s", 2,
                                     "{ship}", fromConfig("{count}"));
    CHECK(sunk.english() == "{ship} sank 2 {count}s");
    const auto language = [](const Phrase& each) {
        return each.plural != nullptr ? "{ship} × {count}: {who} {unknown} {" : nullptr;
    };
    CHECK(sunk.in(language) == "{count} × 2: {ship} {unknown} {");
}

TEST_CASE("UTF-8 of every size is decoded and encoded") {
    const std::string text = "aé€🚢";
    CHECK(decodeUtf8(text) == U"aé€🚢");
    CHECK(encodeUtf8(decodeUtf8(text)) == text);
    CHECK_FALSE(findInvalidUtf8(text));
}

TEST_CASE("Stray, cut, overlong and surrogate bytes are not UTF-8") {
    for (const char* text :
         {"a\x80", "a\xE2\x82", "a\xC0\xAF", "a\xED\xA0\x80", "a\xF4\x90\x80\x80"}) {
        CHECK(findInvalidUtf8(text) == 1U);
    }
    CHECK(decodeUtf8("\xE9t") == U"\uFFFDt");
}

TEST_CASE("Letters change case in every alphabet, and stray bytes survive") {
    CHECK(upperCase("Frégate крейсер Αβέρωφ") == "FRÉGATE КРЕЙСЕР ΑΒΕΡΩΦ");
    CHECK(lowerCase("Éclaireur ЁЖ Łódź \xFF") == "éclaireur ёж łódź \xFF");
    CHECK(capitalised("έλλη is sunk") == "Έλλη is sunk");
    CHECK(capitalised("").empty());
    CHECK(caseFolded("ΚΌΝΤΟΣ") == caseFolded("κόντος"));
    CHECK(caseFolded("FRE\u0301GATE") == "frégate");
    CHECK(composed("e\u0301") == "é");
    CHECK(composed("e\xFF") == "e\xFF");
    CHECK(composed({}).empty());
}

TEST_CASE("Quoted text is printable and short") {
    CHECK(inQuotes("é\n\x1B\xFF") == R"("é\u000a\u001b\xff")");
    CHECK(inQuotes(std::string(100, 'x')) == '"' + std::string(40, 'x') + "...\"");
}

TEST_CASE("Only a near miss is suggested") {
    const std::vector<std::string> known{"name", "turn", "Carrier", "Cruiser"};
    CHECK(nearestWord("nmae", known) == "name");
    CHECK(nearestWord("CRUSER", known) == "Cruiser");
    CHECK_FALSE(nearestWord("colour", known));
    CHECK_FALSE(nearestWord("", known));
}

}  // namespace
}  // namespace battleship
