#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include <SFML/Graphics.hpp>

#include "engine/io/stored/settings.hpp"
#include "game/media/canvas.hpp"
#include "game/platform/assets.hpp"

namespace battleship {

/// Loads each picture on first use. Colours are premultiplied by alpha, so that scaled edges have
/// no dark fringe and glowing things can share a batch with solid ones.
class Textures {
public:
    explicit Textures(const Assets& assets) : assets_(assets) {}

    /// Null if the file is missing or damaged.
    const sf::Texture* find(Image image);
    bool isAnyMissing() const { return isAnyMissing_; }
    /// Frees the pictures of screens and weathers that have passed. Call it between frames.
    void startFrame(float pixelsPerUnit, Quality quality);
    /// Frees those that were kept for a battle's shots, unless the last frame showed them.
    void forgetBattle();

private:
    struct Loaded {
        std::unique_ptr<sf::Texture> texture;
        int framesUnseen = 0;
    };

    using Condition = std::function<bool(std::string_view name, int framesUnseen)>;

    void forgetIf(const Condition& isUnwanted);
    std::unique_ptr<sf::Texture> load(Image image) const;

    const Assets& assets_;
    std::map<std::string, Loaded, std::less<>> loaded_;
    bool smallWindow_ = false;
    bool lowQuality_ = false;
    bool isAnyMissing_ = false;
};

}  // namespace battleship
