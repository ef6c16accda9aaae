#pragma once

#include <vector>

#include <SFML/Graphics.hpp>

#include "game/media/repaint_map.hpp"

namespace battleship {

/// A frame's triangles, in pixels. They are drawn with one call for each run that shares a texture.
class TriangleQueue {
public:
    /// For the vertices that follow.
    void use(const sf::Texture* texture, const sf::BlendMode& blend);
    void add(const sf::Vertex& vertex) { vertices_.push_back(vertex); }
    /// What follows will hide all that lies here so far.
    void paintOver(const Rect& area) { overpaints_.push_back({area, vertices_.size()}); }

    void noteIn(RepaintMap& map) const;
    /// Leaves only what lies in the areas that have changed.
    void trimTo(const RepaintMap& map);
    /// And empties it.
    void drawTo(sf::RenderTarget& target);

private:
    struct Batch {
        sf::RenderStates states;
        std::size_t first = 0;
    };

    struct Overpaint {
        Rect area;
        std::size_t first = 0;
    };

    std::size_t endOf(std::size_t batch) const {
        return batch + 1 < batches_.size() ? batches_[batch + 1].first : vertices_.size();
    }

    std::vector<Batch> batches_;
    std::vector<Overpaint> overpaints_;
    std::vector<sf::Vertex> vertices_;
    /// Where `trimTo` builds its result. It is kept so that no frame need allocate.
    std::vector<sf::Vertex> spare_;
};

}  // namespace battleship
