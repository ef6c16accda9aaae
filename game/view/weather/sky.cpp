#include "game/view/weather/sky.hpp"

#include <algorithm>
#include <array>

namespace battleship {
namespace {

constexpr std::array waterColours{&Water::deep, &Water::sheltered, &Water::sheen, &Water::sun,
                                  &Water::foam};
constexpr std::array waterAmounts{&Water::swell,   &Water::whitecaps, &Water::sunPath,
                                  &Water::glitter, &Water::clouds,    &Water::mist};

}  // namespace

Sky Sky::of(const Weather& weather) {
    const Colour tint = Colour::hex(weather.light.tint);
    return {.daylight = {tint, toFloat(weather.light.darkness)},
            .water = {.deep = Colour::hex(weather.sea.deep),
                      .sheltered = Colour::hex(weather.sea.sheltered),
                      .sheen = Colour::hex(weather.sea.sheen),
                      .sun = Colour::hex(weather.sun.colour),
                      .foam = Colour::hex(0xE6F2F2) * mix(tint, Colour{}, 0.3F),
                      .swell = toFloat(weather.sea.swell),
                      .whitecaps = toFloat(weather.sea.whitecaps),
                      .sunPath = toFloat(weather.sun.path),
                      .glitter = toFloat(weather.sun.glitter),
                      .clouds = toFloat(weather.clouds),
                      .mist = toFloat(weather.mist)},
            .sunAcross = toFloat(weather.sun.across),
            .sunWidth = toFloat(weather.sun.width),
            .rain = toFloat(weather.rain)};
}

Sky Sky::withSeaIn(Colour light) const {
    Sky sky = *this;
    for (const auto colour : waterColours) sky.water.*colour = water.*colour * light;
    return sky;
}

Sky Sky::flashing(float flash, float across) const {
    if (flash <= 0) return *this;
    constexpr Colour bolt = Colour::hex(0xE4ECFF);
    Sky sky = *this;
    sky.daylight = {mix(daylight.tint, Colour{}, flash), daylight.darkness * (1 - flash)};
    const float outshining = flash / (flash + water.sunPath);
    sky.sunAcross = mix(sunAcross, across, outshining);
    sky.water.sun = mix(water.sun, bolt, outshining);
    sky.water.sunPath = std::max(water.sunPath, 0.6F * flash);
    sky.water.deep = mix(water.deep, bolt, 0.06F * flash);
    sky.water.sheltered = mix(water.sheltered, bolt, 0.06F * flash);
    sky.water.sheen = mix(water.sheen, bolt, 0.3F * flash);
    sky.water.foam = mix(water.foam, bolt, flash);
    return sky;
}

Sky mix(const Sky& from, const Sky& to, float amount) {
    Sky sky{.daylight = {mix(from.daylight.tint, to.daylight.tint, amount),
                         mix(from.daylight.darkness, to.daylight.darkness, amount)},
            .sunAcross = mix(from.sunAcross, to.sunAcross, amount),
            .sunWidth = mix(from.sunWidth, to.sunWidth, amount),
            .rain = mix(from.rain, to.rain, amount)};
    for (const auto part : waterColours)
        sky.water.*part = mix(from.water.*part, to.water.*part, amount);
    for (const auto part : waterAmounts)
        sky.water.*part = mix(from.water.*part, to.water.*part, amount);
    return sky;
}

}  // namespace battleship
