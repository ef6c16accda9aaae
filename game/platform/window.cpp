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

const sf::Vector2i minimumSize{960, 600};
const sf::Vector2i defaultSize{1280, 720};

/// The default on an ordinary monitor, less on a small one and more on a very large one.
sf::Vector2i usualSizeFor(const std::vector<Monitor>& monitors) {
    if (monitors.empty()) return defaultSize;
    const sf::Vector2i screen = monitors.front().size;
    const int height =
        std::min({screen.y, screen.x * 9 / 16, std::max(defaultSize.y, screen.y * 2 / 3)});
    return {height * 16 / 9, height};
}

bool suitsAny(const std::vector<Monitor>& monitors, sf::Vector2i size) {
    const auto fitsIn = [](sf::Vector2i small, sf::Vector2i large) {
        return small.x <= large.x && small.y <= large.y;
    };
    return fitsIn(minimumSize, size) && std::ranges::any_of(monitors, [&](const Monitor& monitor) {
               return fitsIn(size, monitor.size);
           });
}

std::string_view rendererName() {
    const auto* name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return name != nullptr ? name : "";
}

bool rendererIsSoftware() {
    return rendererName().find("pipe") != std::string_view::npos ||
           rendererName().find("Software") != std::string_view::npos;
}

/// OpenGL promises nothing of the kind, but this one shows a frame by copying it.
bool rendererKeepsPicture() {
    return rendererName().starts_with("llvmpipe");
}

}  // namespace

void copyToClipboard(const std::string& text) {
    sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
}

std::string clipboardText() {
    const auto text = sf::Clipboard::getString().toUtf8();
    return {text.begin(), text.end()};
}

struct GameWindow::Parts {
    void open() {
        compat::open(window, fullscreen ? compat::desktopSize() : sf::Vector2u(windowedSize), title,
                     fullscreen);
        software = rendererIsSoftware();
        if (canvas) canvas->startWindow(rendererKeepsPicture());
        window.setVerticalSyncEnabled(!software);
        if (icon.getSize().x > 0) compat::setIcon(window, icon);
        if (!fullscreen) requestMinimumSize(window, minimumSize);
    }

    sf::RenderWindow window;
    std::optional<SfmlCanvas> canvas;
    EventReader events;
    sf::Image icon;
    sf::String title = "Battleship";
    sf::Vector2i usualSize;
    sf::Vector2i windowedSize;
    bool fullscreen = false;
    /// As the window manager last had it, which lags behind a request.
    bool managedFullscreen = false;
    bool software = false;
    bool focused = true;
    bool flagged = false;
};

GameWindow::GameWindow(const Assets& assets, bool fullscreen, std::optional<WindowSize> size) {
    // Whatever matters is reported in the game's own words.
    sf::err().rdbuf(nullptr);
    parts_ = std::make_unique<Parts>();
    const std::vector<Monitor> screens = monitors();
    parts_->usualSize = usualSizeFor(screens);
    parts_->windowedSize = parts_->usualSize;
    if (size && suitsAny(screens, {size->width, size->height}))
        parts_->windowedSize = {size->width, size->height};
    assets.load("sprites/emblems/app.png", [&](const std::string& bytes) {
        return parts_->icon.loadFromMemory(bytes.data(), bytes.size());
    });
    parts_->open();
    setFullscreen(fullscreen);
    parts_->canvas.emplace(parts_->window, assets).startWindow(rendererKeepsPicture());
}

GameWindow::~GameWindow() = default;

void GameWindow::requestAttention() {
    if (!parts_->focused && !std::exchange(parts_->flagged, true)) setUrgent(parts_->window, true);
}

WindowEvents GameWindow::poll() {
    WindowEvents events = parts_->events.read(parts_->window);
    parts_->focused = events.focused;
    if (events.focused && std::exchange(parts_->flagged, false)) setUrgent(parts_->window, false);
    if (!events.resized) return events;
    const bool managed = isManagedFullscreen(parts_->window);
    if (std::exchange(parts_->managedFullscreen, managed) != managed) {
        parts_->fullscreen = managed;
        events.fullscreen = managed;
    }
    if (!parts_->fullscreen && !managed)
        parts_->windowedSize = sf::Vector2i(parts_->window.getSize());
    return events;
}

Canvas& GameWindow::startFrame(Quality quality) {
    parts_->canvas->startFrame(quality);
    return *parts_->canvas;
}

void GameWindow::finishFrame() {
    parts_->canvas->finishFrame();
    glFinish();
}

void GameWindow::showFrame() {
    parts_->window.display();
    if (parts_->software) return;
    // A driver may put off its wait for the screen until the next frame is drawn on.
    parts_->window.clear();
    glFinish();
}

void GameWindow::forgetBattle() {
    parts_->canvas->forgetBattle();
}

bool GameWindow::canDraw(std::string_view text) const {
    return parts_->canvas->canDraw(text);
}

void GameWindow::setTitle(const std::string& title) {
    const sf::String decoded = sf::String::fromUtf8(title.begin(), title.end());
    if (std::exchange(parts_->title, decoded) != decoded) parts_->window.setTitle(decoded);
}

void GameWindow::setFullscreen(bool fullscreen) {
    if (std::exchange(parts_->fullscreen, fullscreen) == fullscreen) return;
    if (setFullscreenInPlace(parts_->window, fullscreen, parts_->windowedSize)) return;
    parts_->open();
    // The key that caused this was released in a window that no longer exists.
    parts_->events = {};
}

std::optional<WindowSize> GameWindow::chosenSize() const {
    const sf::Vector2i size = parts_->windowedSize;
    if (size == parts_->usualSize) return std::nullopt;
    return WindowSize{size.x, size.y};
}

bool GameWindow::drawsInSoftware() const {
    return parts_->software;
}

}  // namespace battleship
