#pragma once

// The calls that differ between SFML 2.5, 2.6 and 3. Events differ too: see events.cpp.

#include <cstdint>
#include <string>
#include <vector>

#include <SFML/Audio.hpp>
#include <SFML/Graphics.hpp>

namespace battleship::compat {

#if SFML_VERSION_MAJOR >= 3

inline bool create(sf::Texture& texture, sf::Vector2u size) {
    return texture.resize(size);
}
inline bool create(sf::RenderTexture& target, sf::Vector2u size) {
    return target.resize(size);
}
inline void open(sf::RenderWindow& window, sf::Vector2u size, const sf::String& title,
                 bool fullscreen) {
    window.create(sf::VideoMode(size), title,
                  fullscreen ? sf::State::Fullscreen : sf::State::Windowed);
}
inline bool open(sf::Font& font, const std::string& bytes) {
    return font.openFromMemory(bytes.data(), bytes.size());
}
inline sf::Vector2u desktopSize() {
    return sf::VideoMode::getDesktopMode().size;
}
inline void setIcon(sf::RenderWindow& window, const sf::Image& icon) {
    window.setIcon(icon);
}
inline auto nativeHandle(const sf::Window& window) {
    return window.getNativeHandle();
}
inline void setLooping(sf::Music& music) {
    music.setLooping(true);
}
inline bool loadMono(sf::SoundBuffer& buffer, const std::vector<std::int16_t>& samples,
                     unsigned rate) {
    return buffer.loadFromSamples(samples.data(), samples.size(), 1, rate,
                                  {sf::SoundChannel::Mono});
}
template <typename T>
sf::Vector2f cornerOf(const sf::Rect<T>& rect) {
    return sf::Vector2f(rect.position);
}
template <typename T>
sf::Vector2f sizeOf(const sf::Rect<T>& rect) {
    return sf::Vector2f(rect.size);
}

#else

inline bool create(sf::Texture& texture, sf::Vector2u size) {
    return texture.create(size.x, size.y);
}
inline bool create(sf::RenderTexture& target, sf::Vector2u size) {
    return target.create(size.x, size.y);
}
inline void open(sf::RenderWindow& window, sf::Vector2u size, const sf::String& title,
                 bool fullscreen) {
    window.create(sf::VideoMode(size.x, size.y), title,
                  fullscreen ? sf::Style::Fullscreen : sf::Style::Default);
}
inline bool open(sf::Font& font, const std::string& bytes) {
    return font.loadFromMemory(bytes.data(), bytes.size());
}
inline sf::Vector2u desktopSize() {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    return {desktop.width, desktop.height};
}
inline void setIcon(sf::RenderWindow& window, const sf::Image& icon) {
    window.setIcon(icon.getSize().x, icon.getSize().y, icon.getPixelsPtr());
}
inline auto nativeHandle(const sf::Window& window) {
    return window.getSystemHandle();
}
inline void setLooping(sf::Music& music) {
    music.setLoop(true);
}
inline bool loadMono(sf::SoundBuffer& buffer, const std::vector<std::int16_t>& samples,
                     unsigned rate) {
    return buffer.loadFromSamples(samples.data(), samples.size(), 1, rate);
}
template <typename T>
sf::Vector2f cornerOf(const sf::Rect<T>& rect) {
    return sf::Vector2f(sf::Vector2<T>(rect.left, rect.top));
}
template <typename T>
sf::Vector2f sizeOf(const sf::Rect<T>& rect) {
    return sf::Vector2f(sf::Vector2<T>(rect.width, rect.height));
}

#endif

}  // namespace battleship::compat
