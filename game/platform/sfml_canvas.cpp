#include "game/platform/sfml_canvas.hpp"

#include <cmath>

#include <SFML/OpenGL.hpp>

#include "game/platform/convert.hpp"
#include "game/platform/still_sea.hpp"

namespace battleship {

SfmlCanvas::SfmlCanvas(sf::RenderTarget& target, const Assets& assets)
    : target_(target), textures_(assets), typesetter_(assets), seaShader_(assets) {}

void SfmlCanvas::startFrame(Quality quality) {
    quality_ = quality;
    viewport_ =
        Viewport(static_cast<int>(target_.getSize().x), static_cast<int>(target_.getSize().y));
    target_.setView(viewOfSize(viewport_.pixels()));
    textures_.startFrame(viewport_.pixelsPerUnit());
    typesetter_.startFrame(viewport_.pixelsPerUnit());
}

void SfmlCanvas::finishFrame() {
    drawWater();
    // A software renderer can then shade the sea while it is still being given the rest.
    glFlush();
    for (std::size_t index = 0; index < batches_.size(); ++index) {
        const Batch& batch = batches_[index];
        const std::size_t end =
            index + 1 < batches_.size() ? batches_[index + 1].first : gathered_.size();
        target_.draw(gathered_.data() + batch.first, end - batch.first,
                     sf::PrimitiveType::Triangles, batch.states);
    }
    sea_.clear();
    batches_.clear();
    gathered_.clear();
}

void SfmlCanvas::gatherFor(const sf::Texture* texture, const sf::BlendMode& blend) {
    if (!batches_.empty() && batches_.back().states.texture == texture &&
        batches_.back().states.blendMode == blend)
        return;
    batches_.push_back({blend, gathered_.size()});
    batches_.back().states.texture = texture;
}

void SfmlCanvas::sea(std::span<const SeaVertex> triangles, const Water& water, float time) {
    sea_.assign(triangles.begin(), triangles.end());
    water_ = water;
    seaTime_ = time;
}

void SfmlCanvas::drawWater() {
    target_.clear(toSfml(water_.deep));
    if (quality_ == Quality::Low || !seaShader_.works())
        return drawStillSea(target_, viewport_, textures_, sea_, water_, seaTime_);
    seaShader_.setWater(water_, seaTime_);
    seaShader_.draw(target_, viewport_, sea_, quality_ == Quality::High ? 1 : 2);
}

void SfmlCanvas::fill(std::span<const Vertex> triangles, Image image, Blend blend) {
    if (invisible()) return;
    const sf::Texture* texture = image.name.empty() ? nullptr : textures_.find(image);
    if (texture == nullptr && !image.name.empty()) return;
    gatherFor(texture, {sf::BlendMode::Factor::One, sf::BlendMode::Factor::OneMinusSrcAlpha});

    const sf::Vector2f size =
        texture != nullptr ? sf::Vector2f(texture->getSize()) : sf::Vector2f();
    for (const Vertex& vertex : triangles) {
        const float alpha = std::clamp(vertex.colour.alpha * opacity(), 0.0F, 1.0F);
        Colour premultiplied =
            (blend == Blend::Add ? vertex.colour : lit(vertex.colour)).dimmed(alpha);
        premultiplied.alpha = blend == Blend::Add ? 0 : alpha;
        gathered_.push_back({toSfml(viewport_.toPixels(vertex.at + shift())),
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

    gatherFor(set.glyphs, sf::BlendAlpha);
    for (const sf::Vertex& vertex : set.triangles) {
        gathered_.push_back({vertex.position + origin, colour, vertex.texCoords});
    }
}

float SfmlCanvas::widthOf(std::string_view line, const TextStyle& style) {
    return typesetter_.set(line, style).width / viewport_.pixelsPerUnit();
}

}  // namespace battleship
