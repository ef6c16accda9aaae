#pragma once

#include <array>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include <SFML/Graphics.hpp>

#include "game/media/text_style.hpp"
#include "game/platform/assets.hpp"

namespace battleship {

/// Sets lines of text on whole pixels at their true size, so that they are crisp in any window.
class Typesetter {
public:
    struct Line {
        /// In pixels, from the left end and the middle of a capital.
        std::vector<sf::Vertex> triangles;
        const sf::Texture* glyphs = nullptr;
        float width = 0;
        bool usedThisFrame = true;
    };

    /// A face that cannot be read gives way to another. Throws if none can.
    explicit Typesetter(const Assets& assets);

    /// Call between frames. It forgets what is no longer needed, which keeps memory bounded.
    void startFrame(float pixelsPerUnit);
    const Line& set(std::string_view text, const TextStyle& style);
    bool canDraw(std::string_view text) const;

private:
    struct Face {
        std::string file;
        std::unique_ptr<sf::Font> font;
    };

    const sf::Font* fontFor(Font wanted) const;

    std::array<Face, fontNames.size()> faces_;
    float pixelsPerUnit_ = 0;
    std::map<std::tuple<Font, float, float, std::string>, Line> lines_;
};

}  // namespace battleship
