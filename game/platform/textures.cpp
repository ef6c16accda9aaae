#include "game/platform/textures.hpp"

#include <cstdint>
#include <vector>

#include <SFML/OpenGL.hpp>
#include <fmt/format.h>

#include "game/platform/sfml_compat.hpp"

namespace battleship {
namespace {

std::vector<std::uint8_t> premultiplied(const sf::Image& picture) {
    const std::uint8_t* first = picture.getPixelsPtr();
    std::vector<std::uint8_t> pixels(
        first, first + std::size_t{4} * picture.getSize().x * picture.getSize().y);
    for (std::size_t pixel = 0; pixel < pixels.size(); pixel += 4) {
        for (std::size_t part = pixel; part < pixel + 3; ++part) {
            pixels[part] =
                static_cast<std::uint8_t>((pixels[part] * pixels[pixel + 3] + 127) / 255);
        }
    }
    return pixels;
}

void setSampling(const sf::Texture& texture, GLenum setting, float value) {
    GLint bound = 0;
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &bound);
    glBindTexture(GL_TEXTURE_2D, texture.getNativeHandle());
    glTexParameterf(GL_TEXTURE_2D, setting, value);
    glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(bound));
}

/// Samples only the mipmap that is next larger than the sprite on screen. That is sharper than
/// blending two of them, and half the work for a software renderer.
void preferLargerMipmap(const sf::Texture& texture) {
    constexpr GLenum textureLodBias = 0x8501;
    setSampling(texture, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    setSampling(texture, textureLodBias, -0.4F);
}

}  // namespace

const sf::Texture* Textures::find(Image image) {
    auto entry = loaded_.find(image.name);
    if (entry == loaded_.end()) entry = loaded_.emplace(image.name, load(image)).first;
    return entry->second.get();
}

std::unique_ptr<sf::Texture> Textures::load(Image image) const {
    auto texture = std::make_unique<sf::Texture>();
    sf::Image picture;
    const bool loaded =
        assets_.load(fmt::format("sprites/{}.png", image.name), [&](const std::string& bytes) {
            return picture.loadFromMemory(bytes.data(), bytes.size()) &&
                   compat::create(*texture, picture.getSize());
        });
    if (!loaded) return nullptr;
    texture->update(premultiplied(picture).data());
    texture->setSmooth(true);
    texture->setRepeated(image.tiled);
    if (!image.tiled && texture->generateMipmap()) preferLargerMipmap(*texture);
    if (image.grainy) setSampling(*texture, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    return texture;
}

}  // namespace battleship
