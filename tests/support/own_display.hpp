#pragma once

#include <cstdlib>
#include <optional>
#include <stdexcept>
#include <string>

#include <fmt/format.h>

#include "engine/text/unicode.hpp"
#include "tests/support/background_command.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/shell.hpp"

namespace battleship {

/// An X server that a test may rearrange. DISPLAY names it for as long as this lives.
class OwnDisplay {
public:
    static constexpr const char* plain = "Xvfb -screen 0 1600x1000x24";
    /// The real Xorg, whose outputs are DUMMY0, DUMMY1 and so on.
    static constexpr const char* withOutputs =
        "Xorg -config two-outputs.conf -logfile xorg.log -novtswitch -sharevts";

    explicit OwnDisplay(const std::string& server = plain) {
        folder_.write("two-outputs.conf",
                      contentsOf(PROJECT_ROOT "/tests/window/two-outputs.conf"));
        // The Xorg on the usual path is a wrapper that only the user at the console may run.
        server_.emplace(
            fmt::format("cd '{}' && PATH=/usr/lib/xorg:/usr/libexec:$PATH exec {} -displayfd 1 "
                        "-noreset -nolisten tcp >number 2>log",
                        folder_.path().string(), server));
        if (!eventually([&] { return contentsOf(folder_.path() / "number").ends_with('\n'); }))
            throw std::runtime_error("no X server started: " + contentsOf(folder_.path() / "log"));
        const std::string name = fmt::format(":{}", trimmed(contentsOf(folder_.path() / "number")));
        setenv("DISPLAY", name.c_str(), 1);
    }
    ~OwnDisplay() { setenv("DISPLAY", before_.c_str(), 1); }
    OwnDisplay(const OwnDisplay&) = delete;
    OwnDisplay& operator=(const OwnDisplay&) = delete;

    /// With its stock settings, under which a click focuses a window.
    void startWindowManager() {
        manager_.emplace(fmt::format("XDG_CONFIG_HOME='{}' exec openbox >/dev/null 2>&1",
                                     folder_.path().string()));
        eventually([] { return shell("xdotool get_num_desktops 2>&1").status == 0; });
    }

private:
    std::string before_ = std::getenv("DISPLAY");
    ScratchFolder folder_;
    std::optional<BackgroundCommand> server_;
    std::optional<BackgroundCommand> manager_;
};

}  // namespace battleship
