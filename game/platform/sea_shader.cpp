#include "game/platform/sea_shader.hpp"

#include <string>
#include <vector>

#include "game/platform/convert.hpp"
#include "game/platform/sfml_compat.hpp"

namespace battleship {

SeaShader::SeaShader(const Assets& assets) {
    std::string vertexSource;
    const auto loadWaves = [&](const std::string& bytes) {
        return waves_.loadFromMemory(bytes.data(), bytes.size());
    };
    const auto keepVertex = [&](const std::string& source) {
        vertexSource = source;
        return sf::Shader().loadFromMemory(source, sf::Shader::Type::Vertex);
    };
    const auto link = [&](const std::string& source) {
        return shader_.loadFromMemory(vertexSource, source);
    };
    works_ = sf::Shader::isAvailable() && assets.load("sprites/sea/waves.png", loadWaves) &&
             assets.load("shaders/sea.vert", keepVertex) && assets.load("shaders/sea.frag", link);
    if (!works_) return;
    waves_.setSmooth(true);
    waves_.setRepeated(true);
    shader_.setUniform("waves", waves_);
}

void SeaShader::draw(sf::RenderTarget& target, const Viewport& viewport,
                     std::span<const Vertex> triangles, float time, unsigned coarseness) {
    std::vector<sf::Vertex> mesh;
    mesh.reserve(triangles.size());
    for (const Vertex& vertex : triangles) {
        mesh.push_back(
            {toSfml(viewport.toPixels(vertex.at)), toSfml(vertex.colour), toSfml(vertex.at)});
    }
    shader_.setUniform("time", time);
    sf::RenderStates states(sf::BlendNone);
    states.shader = &shader_;

    const sf::Vector2u size =
        (sf::Vector2u(toSfml(viewport.pixels())) + sf::Vector2u(coarseness - 1, coarseness - 1)) /
        coarseness;
    if (coarseness == 1 || (coarse_.getSize() != size && !compat::create(coarse_, size))) {
        target.draw(mesh.data(), mesh.size(), sf::PrimitiveType::Triangles, states);
        return;
    }
    coarse_.setSmooth(true);
    coarse_.setView(viewOfSize(viewport.pixels()));
    coarse_.draw(mesh.data(), mesh.size(), sf::PrimitiveType::Triangles, states);
    coarse_.display();
    sf::Sprite enlarged(coarse_.getTexture());
    enlarged.setScale(
        {viewport.pixels().x / toFloat(size.x), viewport.pixels().y / toFloat(size.y)});
    target.draw(enlarged, sf::BlendNone);
}

}  // namespace battleship
