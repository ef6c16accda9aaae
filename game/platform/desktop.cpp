#include "game/platform/desktop.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>

#include "game/platform/quiet_standard_error.hpp"
#include "game/platform/sfml_compat.hpp"
#include "game/platform/window.hpp"
#include "game/platform/x11.hpp"

namespace battleship {

#ifdef BATTLESHIP_X11

namespace {

/// A server that loses its last client resets, and refuses SFML while it does. So this connection
/// stays open until the program ends.
Display* display() {
    static const X11Connection connection = connectToDisplay();
    return connection.get();
}

bool hasExtension(const char* name) {
    int ignored = 0;
    return XQueryExtension(display(), name, &ignored, &ignored, &ignored) != 0;
}

Atom atom(const char* name) {
    return XInternAtom(display(), name, False);
}

bool listsFullscreen(::Window window, const char* property) {
    constexpr long mostAtoms = 1024;
    Atom type = 0;
    int bits = 0;
    unsigned long count = 0;
    unsigned long left = 0;
    unsigned char* bytes = nullptr;
    XGetWindowProperty(display(), window, atom(property), 0, mostAtoms, False, XA_ATOM, &type,
                       &bits, &count, &left, &bytes);
    const std::unique_ptr<unsigned char, int (*)(void*)> owner(bytes, XFree);
    const std::span atoms(reinterpret_cast<const Atom*>(bytes), count);
    return std::ranges::count(atoms, atom("_NET_WM_STATE_FULLSCREEN")) > 0;
}

void askWindowManagerForFullscreen(::Window window, bool fullscreen) {
    constexpr long fromApplication = 1;
    XEvent request{};
    request.xclient.type = ClientMessage;
    request.xclient.window = window;
    request.xclient.message_type = atom("_NET_WM_STATE");
    request.xclient.format = 32;
    request.xclient.data.l[0] = fullscreen ? 1 : 0;
    request.xclient.data.l[1] = static_cast<long>(atom("_NET_WM_STATE_FULLSCREEN"));
    request.xclient.data.l[3] = fromApplication;
    XSendEvent(display(), DefaultRootWindow(display()), False,
               SubstructureNotifyMask | SubstructureRedirectMask, &request);
    XFlush(display());
}

Monitor monitorUnder(const sf::Window& window) {
    const sf::Vector2i middle = window.getPosition() + sf::Vector2i(window.getSize()) / 2;
    const std::vector<Monitor> all = monitors();
    for (const Monitor& monitor : all) {
        if (sf::IntRect(monitor.position, monitor.size).contains(middle)) return monitor;
    }
    if (!all.empty()) return all.front();
    const int screen = DefaultScreen(display());
    return {{}, {DisplayWidth(display(), screen), DisplayHeight(display(), screen)}};
}

}  // namespace

Fallible<> checkDisplay() {
    const QuietStandardError quiet;
    if (display() == nullptr) {
        return std::getenv("DISPLAY") == nullptr
                   ? failure("there is no display (DISPLAY is not set)")
                   : failure("the display named by DISPLAY does not answer");
    }
    if (!hasExtension("GLX")) return failure("the display has no OpenGL");
    return {};
}

std::vector<Monitor> monitors() {
    if (!hasExtension("RANDR")) return {};
    int count = 0;
    const std::unique_ptr<XRRMonitorInfo, void (*)(XRRMonitorInfo*)> list(
        XRRGetMonitors(display(), DefaultRootWindow(display()), True, &count), XRRFreeMonitors);
    std::vector<Monitor> all;
    for (const XRRMonitorInfo& info : std::span(list.get(), list ? count : 0)) {
        if (info.width <= 0 || info.height <= 0) continue;
        all.insert(info.primary != 0 ? all.begin() : all.end(),
                   {{info.x, info.y}, {info.width, info.height}});
    }
    return all;
}

void requestMinimumSize(const sf::Window& window, sf::Vector2i size) {
    XSizeHints hints{};
    hints.flags = PMinSize;
    hints.min_width = size.x;
    hints.min_height = size.y;
    XSetWMNormalHints(display(), compat::nativeHandle(window), &hints);
    XFlush(display());
}

bool setFullscreenInPlace(sf::Window& window, bool fullscreen, sf::Vector2i windowedSize) {
    if (listsFullscreen(DefaultRootWindow(display()), "_NET_SUPPORTED")) {
        askWindowManagerForFullscreen(compat::nativeHandle(window), fullscreen);
        return true;
    }
    const Monitor monitor = monitorUnder(window);
    const sf::Vector2i size = fullscreen ? monitor.size : windowedSize;
    window.setPosition(monitor.position + (monitor.size - size) / 2);
    window.setSize(sf::Vector2u(size));
    return true;
}

void setUrgent(sf::Window& window, bool urgent) {
    const std::unique_ptr<XWMHints, int (*)(void*)> old(
        XGetWMHints(display(), compat::nativeHandle(window)), XFree);
    XWMHints hints = old ? *old : XWMHints{};
    hints.flags = urgent ? hints.flags | XUrgencyHint : hints.flags & ~XUrgencyHint;
    XSetWMHints(display(), compat::nativeHandle(window), &hints);
    XFlush(display());
}

bool isManagedFullscreen(const sf::Window& window) {
    return listsFullscreen(compat::nativeHandle(window), "_NET_WM_STATE");
}

#else

Fallible<> checkDisplay() {
    return {};
}

std::vector<Monitor> monitors() {
    const sf::Vector2i size(compat::desktopSize());
    if (size.x <= 0 || size.y <= 0) return {};
    return {{{}, size}};
}

void requestMinimumSize(const sf::Window& /*window*/, sf::Vector2i /*size*/) {}

bool setFullscreenInPlace(sf::Window& /*window*/, bool /*fullscreen*/,
                          sf::Vector2i /*windowedSize*/) {
    return false;
}

/// While another program is in front, SFML only flashes the taskbar or bounces the icon.
void setUrgent(sf::Window& window, bool urgent) {
    if (urgent) window.requestFocus();
}

bool isManagedFullscreen(const sf::Window& /*window*/) {
    return false;
}

#endif

}  // namespace battleship
