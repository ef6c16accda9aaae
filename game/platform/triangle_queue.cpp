#include "game/platform/triangle_queue.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <string_view>
#include <utility>

namespace battleship {
namespace {

using Triangle = std::span<const sf::Vertex, 3>;

Rect boundsOf(Triangle corners) {
    const auto [left, right] =
        std::minmax({corners[0].position.x, corners[1].position.x, corners[2].position.x});
    const auto [top, bottom] =
        std::minmax({corners[0].position.y, corners[1].position.y, corners[2].position.y});
    return {left, top, right - left, bottom - top};
}

sf::Vertex between(const sf::Vertex& from, const sf::Vertex& to, float share) {
    const auto part = [&](std::uint8_t sf::Color::*channel) {
        return static_cast<std::uint8_t>(
            std::lround(mix(toFloat(from.color.*channel), toFloat(to.color.*channel), share)));
    };
    return {from.position + (to.position - from.position) * share,
            {part(&sf::Color::r), part(&sf::Color::g), part(&sf::Color::b), part(&sf::Color::a)},
            from.texCoords + (to.texCoords - from.texCoords) * share};
}

/// A triangle, less what has been cut off it by the four sides of a rectangle.
class ClippedTriangle {
public:
    explicit ClippedTriangle(Triangle triangle) { std::ranges::copy(triangle, corners_.begin()); }

    /// Keeps the side of the line that `sign` points to.
    void cut(float sf::Vector2f::*axis, float line, float sign) {
        const ClippedTriangle whole = *this;
        size_ = 0;
        for (std::size_t index = 0; index < whole.size_; ++index) {
            const sf::Vertex& from = whole.corners_[index];
            const sf::Vertex& to = whole.corners_[(index + 1) % whole.size_];
            const float fromDepth = sign * (from.position.*axis - line);
            const float toDepth = sign * (to.position.*axis - line);
            if (fromDepth >= 0) corners_[size_++] = from;
            if ((fromDepth >= 0) == (toDepth >= 0)) continue;
            // Always from the inside, so that two triangles cut a shared edge at the same point.
            sf::Vertex& crossing = corners_[size_++];
            crossing = fromDepth >= 0 ? between(from, to, fromDepth / (fromDepth - toDepth))
                                      : between(to, from, toDepth / (toDepth - fromDepth));
            crossing.position.*axis = line;
        }
    }

    void addTo(std::vector<sf::Vertex>& vertices) const {
        for (std::size_t index = 2; index < size_; ++index)
            vertices.insert(vertices.end(), {corners_[0], corners_[index - 1], corners_[index]});
    }

private:
    /// Each cut adds one corner, or through rounding a few.
    std::array<sf::Vertex, 16> corners_{};
    std::size_t size_ = 3;
};

void addPartsIn(const std::vector<Rect>& areas, Triangle triangle,
                std::vector<sf::Vertex>& vertices) {
    const Rect bounds = boundsOf(triangle);
    for (const Rect& area : areas) {
        if (area.x >= bounds.right() || area.right() <= bounds.x || area.y >= bounds.bottom() ||
            area.bottom() <= bounds.y)
            continue;
        ClippedTriangle part(triangle);
        part.cut(&sf::Vector2f::x, area.x, 1);
        part.cut(&sf::Vector2f::x, area.right(), -1);
        part.cut(&sf::Vector2f::y, area.y, 1);
        part.cut(&sf::Vector2f::y, area.bottom(), -1);
        part.addTo(vertices);
    }
}

}  // namespace

void TriangleQueue::use(const sf::Texture* texture, const sf::BlendMode& blend) {
    if (!batches_.empty() && batches_.back().states.texture == texture &&
        batches_.back().states.blendMode == blend)
        return;
    batches_.push_back({blend, vertices_.size()});
    batches_.back().states.texture = texture;
}

void TriangleQueue::noteIn(RepaintMap& map) const {
    auto overpaint = overpaints_.begin();
    for (std::size_t batch = 0; batch < batches_.size(); ++batch) {
        const std::size_t texture = std::hash<const void*>()(batches_[batch].states.texture);
        for (std::size_t first = batches_[batch].first; first < endOf(batch); first += 3) {
            for (; overpaint != overpaints_.end() && overpaint->first <= first; ++overpaint)
                map.forget(overpaint->area);
            const Triangle triangle(&vertices_[first], 3);
            const std::string_view bytes(reinterpret_cast<const char*>(triangle.data()),
                                         triangle.size_bytes());
            map.note(boundsOf(triangle), std::hash<std::string_view>()(bytes) ^ texture);
        }
    }
}

void TriangleQueue::trimTo(const RepaintMap& map) {
    spare_.clear();
    for (std::size_t batch = 0; batch < batches_.size(); ++batch) {
        const std::size_t start = std::exchange(batches_[batch].first, spare_.size());
        for (std::size_t first = start; first < endOf(batch); first += 3) {
            const Triangle triangle(&vertices_[first], 3);
            const RepaintMap::Cover cover = map.coverOf(boundsOf(triangle));
            if (cover == RepaintMap::Cover::All)
                spare_.insert(spare_.end(), triangle.begin(), triangle.end());
            if (cover == RepaintMap::Cover::Part) addPartsIn(map.changedAreas(), triangle, spare_);
        }
    }
    std::swap(vertices_, spare_);
}

void TriangleQueue::drawTo(sf::RenderTarget& target) {
    for (std::size_t batch = 0; batch < batches_.size(); ++batch) {
        const std::size_t first = batches_[batch].first;
        if (first < endOf(batch))
            target.draw(&vertices_[first], endOf(batch) - first, sf::PrimitiveType::Triangles,
                        batches_[batch].states);
    }
    batches_.clear();
    overpaints_.clear();
    vertices_.clear();
}

}  // namespace battleship
