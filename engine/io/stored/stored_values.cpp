#include "engine/io/stored/stored_values.hpp"

#include "engine/campaign/daily_hunt.hpp"
#include "engine/text/numbers.hpp"
#include "engine/text/unicode.hpp"

namespace battleship {

void readSeed(ObjectReader& file, Seed& seed) {
    std::string digits = "0";
    file.readText("seed", digits, {1, 20});
    const auto number = numberFrom<Seed>(digits);
    if (!number)
        file.addFault("seed",
                      phrase("expected a whole number in quotes, found {text}", inQuotes(digits)));
    seed = number.value_or(0);
}

void readDay(ObjectReader& entry, std::string_view key, Day& day) {
    std::string name;
    entry.require(key, phrase("missing; expected one in every entry"));
    entry.readText(key, name, labelLength);
    if (const auto named = dayNamed(name)) {
        day = *named;
    } else if (entry.faultless()) {
        entry.addFault(key, phrase("expected a date as YYYY-MM-DD, found {text}", inQuotes(name)));
    }
}

}  // namespace battleship
