#pragma once

#include <span>

#include <SFML/Graphics.hpp>

#include "game/media/viewport.hpp"
#include "game/media/water.hpp"
#include "game/platform/assets.hpp"

namespace battleship {

class SeaShader {
public:
    explicit SeaShader(const Assets& assets);

    /// False where the machine has no shaders or the files are damaged.
    bool works() const { return works_; }
    void setWater(const Water& water, float time);
    /// A `coarseness` of 2 shades a quarter of the pixels and scales the result up.
    void draw(sf::RenderTarget& target, const Viewport& viewport,
              std::span<const SeaVertex> triangles, unsigned coarseness);

private:
    sf::Shader shader_;
    sf::Texture waves_;
    sf::Texture ripples_;
    sf::RenderTexture coarse_;
    bool works_ = false;
};

}  // namespace battleship
