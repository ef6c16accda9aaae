#include "tests/support/desk.hpp"

#include <chrono>
#include <cmath>
#include <csignal>

#include <fmt/format.h>
#include <unistd.h>

#include "engine/io/stored/player_files.hpp"
#include "engine/text/unicode.hpp"
#include "tests/support/shell.hpp"
#include "tests/support/text.hpp"

namespace battleship {
namespace {

std::string xdotool(const std::string& arguments) {
    return std::string(trimmed(shell("xdotool " + arguments + " 2>/dev/null").output));
}

}  // namespace

Desk::~Desk() {
    if (process_ == 0) return;
    kill(process_, SIGKILL);
    waitpid(process_, nullptr, 0);
}

std::filesystem::path Desk::copyTheGame() {
    std::filesystem::path copy = home_.path() / "game";
    std::filesystem::create_directory(copy);
    for (const char* part : {"battleship", "assets", "config", "fonts"}) {
        std::filesystem::copy(program_.parent_path() / part, copy / part,
                              std::filesystem::copy_options::recursive);
    }
    program_ = copy / "battleship";
    return copy;
}

double Desk::open(const std::string& arguments, const std::string& environment) {
    const std::string command = fmt::format(
        "cd '{0}' && XDG_CONFIG_HOME='{0}/config' XDG_DATA_HOME='{0}/data' {1} exec '{2}' {3} "
        ">output 2>&1",
        home_.path().string(), environment, program_.string(), arguments);
    const auto start = std::chrono::steady_clock::now();
    process_ = fork();
    if (process_ == 0) {
        execlp("bash", "bash", "-c", command.c_str(), nullptr);
        _exit(127);
    }
    const bool opened = eventually([&] {
        window_ = xdotool("search --onlyvisible --limit 1 --name '^Battleship - '");
        openingSize_ = window_.empty() ? "" : size();
        return !openingSize_.empty();
    });
    if (!opened) throw std::runtime_error("no window opened: " + output());
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    xdotool("windowactivate --sync " + window_);
    return taken.count();
}

double Desk::launch(const std::string& arguments, const std::string& environment) {
    const double seconds = open(arguments, environment);
    resize(960, 600);
    awaitLayout();
    return seconds;
}

int Desk::close() {
    press("alt+F4");
    int result = 0;
    if (!eventually([&] { return waitpid(process_, &result, WNOHANG) == process_; })) return -1;
    process_ = 0;
    return WIFEXITED(result) ? WEXITSTATUS(result) : -1;
}

void Desk::resize(int width, int height) {
    xdotool(fmt::format("windowmove {0} 0 0 windowsize {0} {1} {2}", window_, width, height));
    eventually([&] { return size() == fmt::format("{}x{}", width, height); });
    viewport_ = Viewport(width, height);
}

void Desk::awaitLayout() const {
    // The game stores its size some frames after it has changed.
    const bool stored = eventually([&] {
        const auto chosen = loadSettings(folders()).value.windowSize;
        return chosen && fmt::format("{}x{}", chosen->width, chosen->height) == size();
    });
    if (!stored) throw std::runtime_error("the game did not take up its size: " + output());
}

std::string Desk::moveTo(Vec2 pixel) const {
    return fmt::format("mousemove --window {} {} {} ", window_, std::lround(pixel.x),
                       std::lround(pixel.y));
}

void Desk::clickPixel(Vec2 pixel) const {
    xdotool(moveTo(pixel) + "click 1");
}

void Desk::click(Vec2 onStage, int button, int times) const {
    xdotool(fmt::format("{}click --repeat {} --delay 10 {}", moveTo(viewport_.toPixels(onStage)),
                        times, button));
}

void Desk::drag(Vec2 from, Vec2 to) const {
    xdotool(moveTo(viewport_.toPixels(from)) + "mousedown 1 sleep 0.1 " +
            moveTo(viewport_.toPixels(to)) + "mouseup 1 sleep 0.1");
}

void Desk::press(const std::string& keys) const {
    xdotool("key " + keys);
}

void Desk::minimise() const {
    xdotool("windowminimize --sync " + window_);
}

std::string Desk::size() const {
    const std::string geometry = xdotool("getwindowgeometry " + window_);
    return geometry.substr(geometry.rfind(' ') + 1);
}

int Desk::left() const {
    return std::stoi(
        shell(fmt::format("xwininfo -id {} | sed -n 's/.*Absolute upper-left X://p'", window_))
            .output);
}

void Desk::moveWindow(int x, int y) const {
    xdotool(fmt::format("windowmove --sync {} {} {}", window_, x, y));
}

std::string Desk::title() const {
    return xdotool("getwindowname " + window_);
}

bool Desk::reaches(const std::string& words) const {
    return eventually([&] { return mentions(title(), words); });
}

std::string Desk::output() const {
    return contentsOf(home_.path() / "output");
}

}  // namespace battleship
