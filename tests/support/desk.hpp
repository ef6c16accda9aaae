#pragma once

#include <string>

#include "game/media/viewport.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/scratch_folder.hpp"

namespace battleship {

/// The real program in a real window, worked through xdotool. It has folders of its own.
class Desk {
public:
    static constexpr const char* silence = "ALSOFT_DRIVERS=null";

    Desk() = default;
    ~Desk();
    Desk(const Desk&) = delete;
    Desk& operator=(const Desk&) = delete;

    /// From now on a copy of the game is launched, which a test may damage. Returns its folder.
    std::filesystem::path copyTheGame();
    /// `environment` is put before the command, as in a shell.
    /// Returns the seconds until its first frame was on screen.
    double open(const std::string& arguments, const std::string& environment = silence);
    /// The same, and then makes the window small, so that it is quick to draw.
    double launch(const std::string& arguments, const std::string& environment = silence);
    /// Closes the window as a player would, and returns the exit status.
    int close();

    void resize(int width, int height);
    /// Until the game has drawn at a new size, clicks go by the old layout.
    void awaitLayout() const;
    void moveWindow(int x, int y) const;
    /// The buttons are X11's: 4 and 5 are the wheel, and 6 and 7 a sideways scroll.
    void click(Vec2 onStage, int button = 1, int times = 1) const;
    void clickPixel(Vec2 pixel) const;
    void drag(Vec2 from, Vec2 to) const;
    void press(const std::string& keys) const;

    /// As in "1280x720".
    std::string size() const;
    /// Of the left edge on the whole desktop.
    int left() const;

    /// The size of the window before `launch` made it small.
    const std::string& openingSize() const { return openingSize_; }
    std::string title() const;
    /// Waits for the title to hold `words`, and says whether it came to.
    bool reaches(const std::string& words) const;
    int process() const { return process_; }
    void minimise() const;
    const Viewport& viewport() const { return viewport_; }
    const ScratchFolder& home() const { return home_; }
    Folders folders() const { return home_.gameFolders(); }
    /// All that the program has printed.
    std::string output() const;

private:
    std::string moveTo(Vec2 pixel) const;

    ScratchFolder home_;
    std::filesystem::path program_ = BATTLESHIP_PROGRAM;
    int process_ = 0;
    std::string window_;
    std::string openingSize_;
    Viewport viewport_{1, 1};
};

}  // namespace battleship
