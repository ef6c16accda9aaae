#include "game/view/paint/theme.hpp"

#include <cmath>

#include <doctest/doctest.h>

namespace battleship {
namespace {

/// As WCAG 2 defines it.
double contrast(Colour light, Colour dark) {
    const auto luminance = [](Colour colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) +
               0.0722 * linear(colour.blue);
    };
    return (luminance(light) + 0.05) / (luminance(dark) + 0.05);
}

TEST_CASE("every ink can be read on shaded paper, and every paint on lit steel") {
    for (const Colour ink : {theme::ink, theme::faintInk, theme::inks.blue, theme::inks.red}) {
        for (const Colour stock : {theme::paper, theme::manila})
            CHECK(contrast(stock.dimmed(0.82F), ink) >= 4.5);
    }
    for (const Colour paint : {theme::foam, theme::mist, theme::brightBrass})
        CHECK(contrast(paint, theme::steel.dimmed(1.16F)) >= 4.5);
    CHECK(contrast(theme::foam, theme::hazeGrey.dimmed(1.16F)) >= 4.5);
    for (const Colour lamp : {theme::brass, theme::sides.blue, theme::sides.red})
        CHECK(contrast(theme::foam, lamp.dimmed(0.46F * 1.16F)) >= 4.5);
    CHECK(contrast(theme::foam, theme::slate.dimmed(1.36F)) >= 4.5);
}

}  // namespace
}  // namespace battleship
