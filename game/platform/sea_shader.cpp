#include "game/platform/sea_shader.hpp"

#include <cmath>
#include <string>
#include <vector>

#include "game/platform/convert.hpp"
#include "game/platform/sfml_compat.hpp"

namespace battleship {
namespace {

/// Of swell, chop, wavelets and ripples, as a sine or a cosine.
template <typename Curve>
sf::Glsl::Vec4 wavePhases(float time, Curve curve) {
    const auto phase = [&](float period) {
        return curve(fullTurn * std::fmod(time, period) / period);
    };
    return {phase(11), phase(5.9F), phase(3.7F), phase(2.1F)};
}

}  // namespace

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
    shader_.setUniform("phaseCos", wavePhases(time, [](float angle) { return std::cos(angle); }));
    shader_.setUniform("phaseSin", wavePhases(time, [](float angle) { return std::sin(angle); }));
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
