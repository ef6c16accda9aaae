#include "game/platform/sfml_canvas.hpp"

#include <cmath>

#include <SFML/OpenGL.hpp>

#include "game/platform/convert.hpp"
#include "game/platform/still_sea.hpp"

namespace battleship {
namespace {

/// Low quality does without these, which cover much and tell the player nothing.
bool isDecoration(std::string_view image) {
    return image == "effects/firelight" || image == "effects/flotsam" || image == "sea/rain" ||
           image == "fog/torn" || image.ends_with("-foam");
}

}  // namespace

SfmlCanvas::SfmlCanvas(sf::RenderTarget& target, const Assets& assets)
    : target_(target), textures_(assets), typesetter_(assets), seaShader_(assets) {}

void SfmlCanvas::startWindow(bool keepsPicture) {
    repaint_ = keepsPicture ? std::optional(RepaintMap()) : std::nullopt;
}

void SfmlCanvas::startFrame(Quality quality) {
    quality_ = quality;
    viewport_ = viewportOfSize(target_.getSize());
    target_.setView(viewOfSize(viewport_.pixels()));
    textures_.startFrame(viewport_.pixelsPerUnit(), quality);
    typesetter_.startFrame(viewport_.pixelsPerUnit());
}

void SfmlCanvas::finishFrame() {
    const std::span<const SeaVertex> shaded = queueStillSea();
    // Whatever is missing leaves a hole, in which the last frame would show.
    const bool paintsAll = !repaint_ || textures_.isAnyMissing() || sea_.empty();
    if (paintsAll) target_.clear(toSfml(water_.deep));
    if (!shaded.empty()) {
        seaShader_.setWater(water_, seaTime_);
        seaShader_.draw(target_, viewport_, shaded, quality_ == Quality::High ? 1 : 2);
        // A software renderer can then shade the sea while it is still being given the rest.
        glFlush();
    }
    if (repaint_) trimToChanges(shaded, paintsAll);
    stillSea_.drawTo(target_);
    triangles_.drawTo(target_);
    sea_.clear();
}

std::span<const SeaVertex> SfmlCanvas::queueStillSea() {
    const auto firstVeiled = std::stable_partition(
        sea_.begin(), sea_.end(), [](const SeaVertex& vertex) { return !vertex.veiled; });
    const std::span<const SeaVertex> open(sea_.begin(), firstVeiled);
    addFlatSea(stillSea_, viewport_, {firstVeiled, sea_.end()}, water_);
    if (quality_ != Quality::Low && seaShader_.works()) return open;
    addFlatSea(stillSea_, viewport_, open, water_);
    addStillWaves(stillSea_, viewport_, textures_, open, water_, seaTime_);
    return {};
}

void SfmlCanvas::trimToChanges(std::span<const SeaVertex> shaded, bool paintsAll) {
    repaint_->startFrame(viewport_.pixels());
    if (paintsAll) repaint_->repaintAll();
    stillSea_.noteIn(*repaint_);
    triangles_.noteIn(*repaint_);
    // The sea comes in rectangles of six vertices, from the top left by way of the bottom right.
    for (std::size_t first = 0; first < shaded.size(); first += 6) {
        const Vec2 from = viewport_.toPixels(shaded[first].at);
        const Vec2 to = viewport_.toPixels(shaded[first + 2].at);
        repaint_->noteMoving({from.x, from.y, to.x - from.x, to.y - from.y});
    }
    repaint_->finishFrame();
    stillSea_.trimTo(*repaint_);
    triangles_.trimTo(*repaint_);
}

float SfmlCanvas::driftTime(float top, float time) const {
    return quality_ == Quality::Low ? timeInBand(top, time) : time;
}

void SfmlCanvas::paintOver(const Rect& area) {
    if (opacity() < 1) return;
    const Vec2 from = viewport_.toPixels(area.topLeft() + shift());
    const Vec2 size = area.size() * viewport_.pixelsPerUnit();
    triangles_.paintOver({from.x, from.y, size.x, size.y});
}

void SfmlCanvas::sea(std::span<const SeaVertex> triangles, const Water& water, float time) {
    sea_.assign(triangles.begin(), triangles.end());
    water_ = water;
    seaTime_ = time;
}

void SfmlCanvas::fill(std::span<const Vertex> triangles, Image image, Blend blend) {
    if (invisible() || (quality_ == Quality::Low && isDecoration(image.name))) return;
    const sf::Texture* texture = image.name.empty() ? nullptr : textures_.find(image);
    if (texture == nullptr && !image.name.empty()) return;
    triangles_.use(texture, premultipliedBlend());

    const sf::Vector2f size =
        texture != nullptr ? sf::Vector2f(texture->getSize()) : sf::Vector2f();
    for (const Vertex& vertex : triangles) {
        const float alpha = std::clamp(vertex.colour.alpha * opacity(), 0.0F, 1.0F);
        Colour premultiplied =
            (blend == Blend::Add ? vertex.colour : lit(vertex.colour)).dimmed(alpha);
        premultiplied.alpha = blend == Blend::Add ? 0 : alpha;
        triangles_.add({toSfml(viewport_.toPixels(vertex.at + shift())),
                        toSfml(premultiplied),
                        {vertex.uv.x * size.x, vertex.uv.y * size.y}});
    }
}

void SfmlCanvas::text(std::string_view line, Vec2 at, const TextStyle& style) {
    if (invisible() || line.empty()) return;
    const Typesetter::Line& set = typesetter_.set(line, style);
    Vec2 start = viewport_.toPixels(at + shift());
    if (style.align != Align::Left)
        start.x -= style.align == Align::Centre ? set.width / 2 : set.width;
    const sf::Vector2f origin{std::round(start.x), std::round(start.y)};
    const sf::Color colour = toSfml(style.colour.faded(opacity()));

    triangles_.use(set.glyphs, sf::BlendAlpha);
    for (const sf::Vertex& vertex : set.triangles) {
        triangles_.add({vertex.position + origin, colour, vertex.texCoords});
    }
}

float SfmlCanvas::widthOf(std::string_view line, const TextStyle& style) {
    return typesetter_.set(line, style).width / viewport_.pixelsPerUnit();
}

}  // namespace battleship
