#pragma once

#include <algorithm>
#include <array>
#include <filesystem>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "game/media/canvas.hpp"
#include "game/media/speaker.hpp"
#include "tests/support/font_metrics.hpp"

namespace battleship {

/// Notes the words and pictures of one frame, in place of drawing them.
class RecordingCanvas final : public Canvas {
public:
    struct Mark {
        std::string name;
        Rect area;
    };

    explicit RecordingCanvas(Viewport viewport) : viewport_(viewport) {}

    Viewport viewport() const override { return viewport_; }
    void sea(std::span<const SeaVertex> triangles, const Water& /*look*/, float /*time*/) override {
        water.assign(triangles.begin(), triangles.end());
    }

    void fill(std::span<const Vertex> triangles, Image image, Blend /*blend*/) override {
        if (invisible() || image.name.empty() || triangles.empty()) return;
        requireSprite(image.name);
        Vec2 low = triangles.front().at;
        Vec2 high = low;
        for (const Vertex& vertex : triangles) {
            low = {std::min(low.x, vertex.at.x), std::min(low.y, vertex.at.y)};
            high = {std::max(high.x, vertex.at.x), std::max(high.y, vertex.at.y)};
        }
        pictures.push_back(
            {std::string(image.name), Rect::around((low + high) / 2 + shift(), high - low)});
    }

    void text(std::string_view line, Vec2 at, const TextStyle& style) override {
        if (invisible() || line.empty()) return;
        const float width = widthOf(line, style);
        if (style.align != Align::Centre)
            at.x += style.align == Align::Left ? width / 2 : -width / 2;
        words.push_back({std::string(line), Rect::around(at + shift(), {width, style.size})});
    }

    float widthOf(std::string_view line, const TextStyle& style) override {
        return widthInRealFonts(line, style, viewport_.pixelsPerUnit());
    }

    std::vector<Mark> words;
    std::vector<Mark> pictures;
    std::vector<SeaVertex> water;

private:
    /// So that any test which looks at a screen also finds the pictures that it lacks.
    static void requireSprite(std::string_view name) {
        static std::set<std::string, std::less<>> found;
        if (found.contains(name)) return;
        const std::string file = PROJECT_ROOT "/assets/sprites/" + std::string(name) + ".png";
        if (!std::filesystem::exists(file)) throw std::runtime_error("there is no " + file);
        found.emplace(name);
    }

    Viewport viewport_;
};

/// Keeps every vertex of a frame, so that two frames can be compared exactly.
class ExactCanvas final : public Canvas {
public:
    struct Corner {
        std::string image;
        Vec2 at;
        Vec2 uv;
        std::array<float, 4> colour;

        bool operator==(const Corner&) const = default;
    };

    Viewport viewport() const override { return {1280, 720}; }
    void sea(std::span<const SeaVertex> /*triangles*/, const Water& /*water*/,
             float /*time*/) override {}
    void text(std::string_view /*line*/, Vec2 /*at*/, const TextStyle& /*style*/) override {}
    float widthOf(std::string_view /*line*/, const TextStyle& /*style*/) override { return 0; }
    void fill(std::span<const Vertex> triangles, Image image, Blend blend) override {
        if (invisible()) return;
        for (const Vertex& vertex : triangles) {
            const Colour colour = blend == Blend::Add ? vertex.colour : lit(vertex.colour);
            corners.push_back({std::string(image.name),
                               vertex.at + shift(),
                               vertex.uv,
                               {colour.red, colour.green, colour.blue, colour.alpha * opacity()}});
        }
    }

    std::vector<Corner> corners;
};

class RecordingSpeaker final : public Speaker {
public:
    void play(Sound sound, float /*pan*/) override { played.push_back(sound); }
    int count(Sound sound) const { return static_cast<int>(std::ranges::count(played, sound)); }

    std::vector<Sound> played;
};

}  // namespace battleship
