#include <charconv>

#include <fmt/format.h>

#include "engine/io/config/config_entries.hpp"
#include "engine/io/config/config_files.hpp"
#include "engine/io/config/entry_ids.hpp"
#include "engine/text/unicode.hpp"

namespace battleship {
namespace {

constexpr Range weatherTextLength{0, 100};

void readColour(ObjectReader& entry, std::string_view key, std::uint32_t& colour) {
    // The colour so far stands where the key is absent.
    std::string text = fmt::format("#{:06X}", colour);
    const std::size_t length = text.size();
    entry.readText(key, text, weatherTextLength);
    const char* end = text.data() + text.size();
    if (text.size() != length || text.front() != '#' ||
        std::from_chars(text.data() + 1, end, colour, 16).ptr != end)
        entry.addFault(
            key, phrase("expected a colour such as \"#1A6B8C\", found {text}", inQuotes(text)));
}

void readAmount(ObjectReader& entry, std::string_view key, double& amount) {
    entry.readReal(key, amount, 0, 1);
}

void readAmbience(ObjectReader& entry, std::string& ambience) {
    entry.readText("ambience", ambience, weatherTextLength);
    if (ambience.empty() || isUsableId(ambience)) return;
    entry.addFault("ambience", phrase("expected the name of a sound, with no folder or ending, "
                                      "found {text}",
                                      inQuotes(ambience)));
}

void readWeather(ObjectReader& entry, Weather& weather) {
    entry.readText("name", weather.name, {1, 24});
    readAmbience(entry, weather.ambience);
    entry.readObject("light", [&](ObjectReader& light) {
        readColour(light, "tint", weather.light.tint);
        readAmount(light, "darkness", weather.light.darkness);
    });
    entry.readObject("sea", [&](ObjectReader& sea) {
        readColour(sea, "deep", weather.sea.deep);
        readColour(sea, "sheltered", weather.sea.sheltered);
        readColour(sea, "sheen", weather.sea.sheen);
        readAmount(sea, "swell", weather.sea.swell);
        readAmount(sea, "whitecaps", weather.sea.whitecaps);
    });
    entry.readObject("sun", [&](ObjectReader& sun) {
        readColour(sun, "colour", weather.sun.colour);
        readAmount(sun, "across", weather.sun.across);
        sun.readReal("width", weather.sun.width, 0.05, 1);
        readAmount(sun, "path", weather.sun.path);
        readAmount(sun, "glitter", weather.sun.glitter);
    });
    readAmount(entry, "clouds", weather.clouds);
    readAmount(entry, "mist", weather.mist);
    readAmount(entry, "rain", weather.rain);
    readAmount(entry, "lightning", weather.lightning);
}

}  // namespace

void readWeatherFile(ObjectReader& file, Config& config) {
    const std::vector<std::string> knownIds = idsOf(config.weathers, &Weather::id);
    std::string markedId;
    readEntries(file, knownIds, "sea", [&](const std::string& id, ObjectReader& entry) {
        if (id == randomWeather)
            entry.addFault("", phrase("expected another id; this one stands for any weather"));
        readWeather(entry, findOrAdd(config.weathers, id));
        readSoleMark(
            entry, "menus", id, markedId,
            phrase("expected one weather for the menus, but {other} is too", inQuotes(markedId)));
    });
    if (!markedId.empty()) config.menuWeatherId = markedId;
}

void useBuiltInWeather(Config& config) {
    config.weathers = {{.id = "noon", .name = "Noon"}};
}

}  // namespace battleship
