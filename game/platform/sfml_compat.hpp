#pragma once

// The calls that differ between SFML 2.5, 2.6 and 3. Events differ too: see events.cpp.

#include <cstdint>
#include <string>
#include <vector>

#include <SFML/Audio.hpp>
#include <SFML/Graphics.hpp>

namespace battleship::compat {

#if SFML_VERSION_MAJOR >= 3

inline constexpr auto sidewaysWheel = sf::Mouse::Wheel::Horizontal;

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
inline bool hasGlyph(const sf::Font& font, char32_t character) {
    return font.hasGlyph(character);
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
template <typename Source>
void setLooping(Source& source) {
    source.setLooping(true);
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

inline constexpr auto sidewaysWheel = sf::Mouse::HorizontalWheel;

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
/// Version 2.5 cannot be asked, but keeps one glyph for all the characters that a font lacks.
inline bool hasGlyph(const sf::Font& font, char32_t character) {
    constexpr char32_t noCharacter = 0xFFFF;
    constexpr unsigned size = 8;
    return &font.getGlyph(character, size, false) != &font.getGlyph(noCharacter, size, false);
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
template <typename Source>
void setLooping(Source& source) {
    source.setLoop(true);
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
