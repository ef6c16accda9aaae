#pragma once

#include <optional>
#include <vector>

#include <SFML/Graphics.hpp>

#include "engine/io/stored/settings.hpp"
#include "game/media/canvas.hpp"
#include "game/platform/sea_shader.hpp"
#include "game/platform/textures.hpp"
#include "game/platform/triangle_queue.hpp"
#include "game/platform/typesetter.hpp"

namespace battleship {

/// Gathers a whole frame, and then draws it.
class SfmlCanvas final : public Canvas {
public:
    SfmlCanvas(sf::RenderTarget& target, const Assets& assets);

    /// Call for each new window. If it keeps its picture, only what changes is drawn again.
    void startWindow(bool keepsPicture);
    void startFrame(Quality quality);
    void finishFrame();
    void forgetBattle() { textures_.forgetBattle(); }
    bool canDraw(std::string_view text) const { return typesetter_.canDraw(text); }

    Viewport viewport() const override { return viewport_; }
    void sea(std::span<const SeaVertex> triangles, const Water& water, float time) override;
    float driftTime(float top, float time) const override;
    void paintOver(const Rect& area) override;
    void fill(std::span<const Vertex> triangles, Image image, Blend blend) override;
    void text(std::string_view line, Vec2 at, const TextStyle& style) override;
    float widthOf(std::string_view line, const TextStyle& style) override;

private:
    /// Returns the part of the sea that is left for the shader.
    std::span<const SeaVertex> queueStillSea();
    void trimToChanges(std::span<const SeaVertex> shaded, bool paintsAll);

    sf::RenderTarget& target_;
    Textures textures_;
    Typesetter typesetter_;
    SeaShader seaShader_;
    Viewport viewport_{1, 1};
    Quality quality_ = Quality::High;
    std::vector<SeaVertex> sea_;
    Water water_;
    float seaTime_ = 0;
    TriangleQueue stillSea_;
    TriangleQueue triangles_;
    /// Set where the window keeps its picture from frame to frame.
    std::optional<RepaintMap> repaint_;
};

}  // namespace battleship
