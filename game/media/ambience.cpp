#include "game/media/ambience.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "game/media/geometry.hpp"

namespace battleship {

std::string ambienceFile(std::string_view name) {
    constexpr std::string_view plain =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
    std::string escaped;
    for (const char letter : name) {
        if (plain.find(letter) != std::string_view::npos)
            escaped += letter;
        else
            escaped += fmt::format("%{:02X}", static_cast<unsigned char>(letter));
    }
    return fmt::format("ambience/{}.ogg", escaped);
}

void Ambience::update(float seconds, const std::string& wanted, float volume) {
    if (!wanted.empty() && !layers_.contains(wanted))
        layers_.emplace(wanted, Layer{.stream = open_(ambienceFile(wanted))});

    const float step = seconds / crossFadeSeconds;
    for (auto& [name, layer] : layers_) {
        layer.level = std::clamp(layer.level + (name == wanted ? step : -step), 0.0F, 1.0F);
        // Unrelated noises add by their power, so a straight fade would sag in the middle.
        layer.stream->playAt(volume * std::sin(layer.level * pi / 2));
        if (layer.level == 0 && name != wanted) close(std::move(layer.stream));
    }
    std::erase_if(layers_, [](const auto& entry) { return !entry.second.stream; });
}

/// SFML 2 waits for a stream's thread to wake before closing it, which would hold up the frame.
void Ambience::close(std::unique_ptr<Stream> stream) {
    closing_ = std::async(std::launch::async,
                          [done = std::move(stream), earlier = std::move(closing_)]() mutable {
                              done.reset();
                              earlier = {};
                          });
}

}  // namespace battleship
