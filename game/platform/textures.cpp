#include "game/platform/textures.hpp"

#include <algorithm>
#include <initializer_list>
#include <string_view>
#include <utility>

#include <SFML/OpenGL.hpp>
#include <fmt/format.h>

#include "game/media/pixels.hpp"
#include "game/platform/sfml_compat.hpp"

namespace battleship {
namespace {

/// Empty if the file is damaged.
Pixels decoded(const std::string& bytes) {
    sf::Image picture;
    if (!picture.loadFromMemory(bytes.data(), bytes.size())) return {};
    const std::size_t width = picture.getSize().x;
    const std::size_t height = picture.getSize().y;
    return {width, height, {picture.getPixelsPtr(), picture.getPixelsPtr() + 4 * width * height}};
}

/// Lets OpenGL be told about a texture directly, and then puts back what SFML believes is bound.
class BoundTexture {
public:
    explicit BoundTexture(const sf::Texture& texture) {
        glGetIntegerv(GL_TEXTURE_BINDING_2D, &before_);
        glBindTexture(GL_TEXTURE_2D, texture.getNativeHandle());
    }
    ~BoundTexture() { glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(before_)); }
    BoundTexture(const BoundTexture&) = delete;
    BoundTexture& operator=(const BoundTexture&) = delete;

private:
    GLint before_ = 0;
};

/// Mesa's software renderer would take 0.2 s to compile the shaders with which it makes its own.
void addMipmaps(Pixels level) {
    for (GLint number = 1; level.width > 1 || level.height > 1; ++number) {
        level = level.halved();
        glTexImage2D(GL_TEXTURE_2D, number, GL_RGBA, static_cast<GLsizei>(level.width),
                     static_cast<GLsizei>(level.height), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     level.rgba.data());
    }
    // Only the mipmap that is next larger than the sprite on screen is sampled. That is sharper
    // than blending two of them, and half the work for a software renderer.
    constexpr GLenum textureLodBias = 0x8501;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glTexParameterf(GL_TEXTURE_2D, textureLodBias, -0.4F);
}

bool startsWithAny(std::string_view name, std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [&](auto start) { return name.starts_with(start); });
}

/// Reading one of these again would make the shot stutter.
bool isNeededInAShot(std::string_view name) {
    return startsWithAny(name, {"effects/", "ships/", "fog/"});
}

/// Low quality does not smooth these where they are shrunk, which halves their cost.
bool isSoft(std::string_view name) {
    return startsWithAny(name, {"sea/calm", "sea/rough", "fog/", "effects/smoke"});
}

/// These are blurred already, or never much shrunk. A software renderer is slow to choose a mipmap.
bool needsNoMipmaps(std::string_view name) {
    return name.ends_with("-edge") || name.ends_with("-foam") ||
           startsWithAny(name, {"effects/firelight", "effects/smoke", "sea/rain"});
}

/// A small window shows these at about half their size or less, so it keeps only that half.
bool isPaintedForLargeWindows(std::string_view name) {
    return name.ends_with("-edge") ||
           startsWithAny(name, {"ships/blue/", "ships/red/", "islands/", "effects/splash-",
                                "effects/flame", "effects/fire", "effects/smoke", "effects/scope"});
}

}  // namespace

const sf::Texture* Textures::find(Image image) {
    auto entry = loaded_.find(image.name);
    if (entry == loaded_.end()) entry = loaded_.emplace(image.name, Loaded{load(image)}).first;
    entry->second.framesUnseen = 0;
    isAnyMissing_ = isAnyMissing_ || !entry->second.texture;
    return entry->second.texture.get();
}

void Textures::forgetIf(const Condition& isUnwanted) {
    // One that failed stays, so that it is not tried again.
    std::erase_if(loaded_, [&](const auto& entry) {
        return entry.second.texture && isUnwanted(entry.first, entry.second.framesUnseen);
    });
}

void Textures::forgetBattle() {
    forgetIf([](std::string_view name, int framesUnseen) {
        return framesUnseen > 0 && isNeededInAShot(name);
    });
}

void Textures::startFrame(float pixelsPerUnit, Quality quality) {
    const bool low = quality == Quality::Low;
    if (std::exchange(lowQuality_, low) != low)
        forgetIf([](std::string_view name, int /*framesUnseen*/) { return isSoft(name); });
    const bool small = pixelsPerUnit <= 1.1F;
    if (std::exchange(smallWindow_, small) != small)
        forgetIf([](std::string_view name, int /*framesUnseen*/) {
            return isPaintedForLargeWindows(name) || isSoft(name) || name.starts_with("frame/");
        });
    constexpr int framesKept = 120;
    for (auto& [name, loaded] : loaded_)
        loaded.framesUnseen = std::min(loaded.framesUnseen + 1, framesKept);
    forgetIf([](std::string_view name, int framesUnseen) {
        return framesUnseen == framesKept && !isNeededInAShot(name);
    });
}

std::unique_ptr<sf::Texture> Textures::load(Image image) const {
    auto texture = std::make_unique<sf::Texture>();
    Pixels pixels;
    const bool loaded =
        assets_.load(fmt::format("sprites/{}.png", image.name), [&](const std::string& bytes) {
            pixels = decoded(bytes);
            if (pixels.rgba.empty()) return false;
            pixels.premultiply();
            if (smallWindow_ && isPaintedForLargeWindows(image.name)) pixels = pixels.halved();
            return compat::create(*texture, {static_cast<unsigned>(pixels.width),
                                             static_cast<unsigned>(pixels.height)});
        });
    if (!loaded) return nullptr;
    texture->update(pixels.rgba.data());
    texture->setSmooth(true);
    texture->setRepeated(image.tiled);
    const BoundTexture bound(*texture);
    if (!image.tiled && !needsNoMipmaps(image.name)) addMipmaps(std::move(pixels));
    if (image.grainy || (lowQuality_ && isSoft(image.name))) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        // With one filter for both, a software renderer need not work out which applies.
        if (smallWindow_) glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }
    return texture;
}

}  // namespace battleship
