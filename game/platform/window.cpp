#include "game/platform/window.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include <SFML/OpenGL.hpp>

#include "game/platform/desktop.hpp"
#include "game/platform/events.hpp"
#include "game/platform/sfml_canvas.hpp"
#include "game/platform/sfml_compat.hpp"

namespace battleship {
namespace {

constexpr int minimumWidth = 960;
constexpr int minimumHeight = 600;

/// 1280x720 on an ordinary desktop, less on a small one and more on a very large one.
sf::Vector2u startingSize() {
    const sf::Vector2u desktop = compat::desktopSize();
    const unsigned height =
        std::min({desktop.y, desktop.x * 9 / 16, std::max(720U, desktop.y * 2 / 3)});
    return {height * 16 / 9, height};
}

bool suitsDesktop(WindowSize size) {
    const sf::Vector2i desktop(compat::desktopSize());
    return size.width >= minimumWidth && size.height >= minimumHeight && size.width <= desktop.x &&
           size.height <= desktop.y;
}

bool rendererIsSoftware() {
    const auto* name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    const std::string_view renderer = name != nullptr ? name : "";
    return renderer.find("pipe") != std::string_view::npos ||
           renderer.find("Software") != std::string_view::npos;
}

}  // namespace

struct GameWindow::Parts {
    void open() {
        compat::open(window, fullscreen ? compat::desktopSize() : windowedSize, title, fullscreen);
        software = rendererIsSoftware();
        window.setVerticalSyncEnabled(!software);
        if (icon.getSize().x > 0) compat::setIcon(window, icon);
        if (!fullscreen)
            requestMinimumSize(compat::nativeHandle(window), minimumWidth, minimumHeight);
    }

    sf::RenderWindow window;
    std::optional<SfmlCanvas> canvas;
    EventReader events;
    sf::Image icon;
    sf::String title = "Battleship";
    sf::Vector2u windowedSize = startingSize();
    bool fullscreen = false;
    bool software = false;
};

GameWindow::GameWindow(const Assets& assets, bool fullscreen, std::optional<WindowSize> size) {
    // Whatever matters is reported in the game's own words.
    sf::err().rdbuf(nullptr);
    parts_ = std::make_unique<Parts>();
    parts_->fullscreen = fullscreen;
    if (size && suitsDesktop(*size))
        parts_->windowedSize = sf::Vector2u(sf::Vector2i(size->width, size->height));
    assets.load("sprites/emblems/app.png", [&](const std::string& bytes) {
        return parts_->icon.loadFromMemory(bytes.data(), bytes.size());
    });
    parts_->open();
    parts_->canvas.emplace(parts_->window, assets);
}

GameWindow::~GameWindow() = default;

WindowEvents GameWindow::poll() {
    return parts_->events.read(parts_->window);
}

Canvas& GameWindow::startFrame(Quality quality) {
    parts_->canvas->startFrame(quality);
    return *parts_->canvas;
}

void GameWindow::showFrame() {
    parts_->canvas->finishFrame();
    parts_->window.display();
}

void GameWindow::setTitle(const std::string& title) {
    const sf::String decoded = sf::String::fromUtf8(title.begin(), title.end());
    if (std::exchange(parts_->title, decoded) != decoded) parts_->window.setTitle(decoded);
}

void GameWindow::setFullscreen(bool fullscreen) {
    if (std::exchange(parts_->fullscreen, fullscreen) == fullscreen) return;
    if (fullscreen) parts_->windowedSize = parts_->window.getSize();
    parts_->open();
    // The key that caused this was released in a window that no longer exists.
    parts_->events = {};
}

std::optional<WindowSize> GameWindow::chosenSize() const {
    const sf::Vector2u size = parts_->fullscreen ? parts_->windowedSize : parts_->window.getSize();
    if (size == startingSize()) return std::nullopt;
    return WindowSize{static_cast<int>(size.x), static_cast<int>(size.y)};
}

bool GameWindow::drawsInSoftware() const {
    return parts_->software;
}

}  // namespace battleship
