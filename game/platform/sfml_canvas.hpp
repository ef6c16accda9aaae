#pragma once

#include <vector>

#include <SFML/Graphics.hpp>

#include "engine/io/settings.hpp"
#include "game/media/canvas.hpp"
#include "game/platform/sea_shader.hpp"
#include "game/platform/textures.hpp"
#include "game/platform/typesetter.hpp"

namespace battleship {

/// Draws with SFML, gathering runs of triangles that share a texture into one call.
class SfmlCanvas final : public Canvas {
public:
    SfmlCanvas(sf::RenderTarget& target, const Assets& assets);

    void startFrame(Quality quality);
    /// Draws what has been gathered so far.
    void flush();

    Viewport viewport() const override { return viewport_; }
    void sea(std::span<const Vertex> triangles, float time) override;
    void fill(std::span<const Vertex> triangles, Image image, Blend blend) override;
    void text(std::string_view line, Vec2 at, const TextStyle& style) override;
    float widthOf(std::string_view line, const TextStyle& style) override;

private:
    void gatherFor(const sf::Texture* texture, const sf::BlendMode& blend);
    void scrollingSea(std::span<const Vertex> triangles, float time);

    sf::RenderTarget& target_;
    Textures textures_;
    Typesetter typesetter_;
    SeaShader seaShader_;
    Viewport viewport_{1, 1};
    Quality quality_ = Quality::High;
    sf::RenderStates states_;
    std::vector<sf::Vertex> gathered_;
};

}  // namespace battleship
