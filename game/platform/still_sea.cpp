#include "game/platform/still_sea.hpp"

#include <cmath>
#include <vector>

#include "game/platform/convert.hpp"

namespace battleship {

void drawStillSea(sf::RenderTarget& target, const Viewport& viewport, Textures& textures,
                  std::span<const SeaVertex> triangles, const Water& water, float time) {
    target.clear(toSfml(water.deep));
    sf::RenderStates states(sf::BlendNone);
    states.texture = textures.find({"sea/water", true});
    std::vector<sf::Vertex> mesh;
    for (const SeaVertex& vertex : triangles) {
        mesh.push_back({toSfml(viewport.toPixels(vertex.at)), sf::Color::White,
                        toSfml(vertex.at - Vec2{5, -1.5F} * time)});
    }
    target.draw(mesh.data(), mesh.size(), sf::PrimitiveType::Triangles, states);
}

}  // namespace battleship
