#include "game/platform/sea_shader.hpp"

#include <string>
#include <vector>

#include "game/platform/convert.hpp"
#include "game/platform/sfml_compat.hpp"

namespace battleship {

SeaShader::SeaShader(const Assets& assets) {
    std::string vertexSource;
    const auto loadTile = [&](sf::Texture& texture, const std::string& name) {
        return assets.load("sprites/sea/" + name + ".png", [&](const std::string& bytes) {
            return texture.loadFromMemory(bytes.data(), bytes.size());
        });
    };
    const auto keepVertex = [&](const std::string& source) {
        vertexSource = source;
        return sf::Shader().loadFromMemory(source, sf::Shader::Type::Vertex);
    };
    const auto link = [&](const std::string& source) {
        return shader_.loadFromMemory(vertexSource, source);
    };
    works_ = sf::Shader::isAvailable() && loadTile(waves_, "waves") &&
             loadTile(ripples_, "ripples") && assets.load("shaders/sea.vert", keepVertex) &&
             assets.load("shaders/sea.frag", link);
    if (!works_) return;
    waves_.setSmooth(true);
    waves_.setRepeated(true);
    shader_.setUniform("waves", waves_);
    ripples_.setRepeated(true);
    shader_.setUniform("ripples", ripples_);
}

void SeaShader::setWater(const Water& water, float time) {
    const auto setColour = [&](const std::string& name, Colour colour) {
        shader_.setUniform(name, sf::Glsl::Vec3(colour.red, colour.green, colour.blue));
    };
    setColour("deep", water.deep);
    setColour("sheltered", water.sheltered);
    setColour("sheen", water.sheen);
    setColour("sun", water.sun);
    setColour("foam", water.foam);
    shader_.setUniform("swell", water.swell);
    shader_.setUniform("whitecaps", water.whitecaps);
    shader_.setUniform("sunPath", water.sunPath);
    shader_.setUniform("glitter", water.glitter);
    shader_.setUniform("clouds", water.clouds);
    shader_.setUniform("mist", water.mist);
    shader_.setUniform("time", time);
}

void SeaShader::draw(sf::RenderTarget& target, const Viewport& viewport,
                     std::span<const SeaVertex> triangles, unsigned coarseness) {
    std::vector<sf::Vertex> mesh;
    mesh.reserve(triangles.size());
    for (const SeaVertex& vertex : triangles) {
        mesh.push_back({toSfml(viewport.toPixels(vertex.at)),
                        toSfml(Colour{vertex.brightness, vertex.shelter, vertex.sunward}),
                        toSfml(vertex.at)});
    }
    // Smoothing is dear, and shows only once a texel covers well over a pixel.
    ripples_.setSmooth(viewport.pixelsPerUnit() > 1.2F * toFloat(coarseness));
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
    for (sf::Vertex& vertex : mesh) {
        vertex.color = sf::Color::White;
        vertex.texCoords = {vertex.position.x * toFloat(size.x) / viewport.pixels().x,
                            vertex.position.y * toFloat(size.y) / viewport.pixels().y};
    }
    sf::RenderStates enlarging(sf::BlendNone);
    enlarging.texture = &coarse_.getTexture();
    target.draw(mesh.data(), mesh.size(), sf::PrimitiveType::Triangles, enlarging);
}

}  // namespace battleship
