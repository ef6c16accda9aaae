#include "game/view/effects/ribbon.hpp"

#include <cstddef>
#include <initializer_list>

#include "game/view/paint/shapes.hpp"

namespace battleship {
namespace {

void fillRibbonSides(Canvas& canvas, const Ribbon& ribbon, std::initializer_list<float> sides,
                     Blend blend) {
    std::vector<Vertex> triangles;
    for (std::size_t index = 1; index < ribbon.size(); ++index) {
        const RibbonRib& from = ribbon[index - 1];
        const RibbonRib& to = ribbon[index];
        for (const float side : sides) {
            addQuad(triangles, {{{from.at, from.colour},
                                 {to.at, to.colour},
                                 {to.at + to.reach * side, to.colour.faded(0)},
                                 {from.at + from.reach * side, from.colour.faded(0)}}});
        }
    }
    canvas.fill(triangles, {}, blend);
}

}  // namespace

void drawRibbon(Canvas& canvas, const Ribbon& ribbon, Blend blend) {
    fillRibbonSides(canvas, ribbon, {-1, 1}, blend);
}

void drawHalfRibbon(Canvas& canvas, const Ribbon& ribbon, Blend blend) {
    fillRibbonSides(canvas, ribbon, {1}, blend);
}

}  // namespace battleship
