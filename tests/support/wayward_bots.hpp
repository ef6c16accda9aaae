#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tests/support/eventually.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/text.hpp"

namespace battleship {

/// An ai.json with a level for each habit of wayward_bot.py, under that habit's name.
inline std::string waywardLevels() {
    std::vector<std::string> entries;
    for (const char* habit :
         {"steady", "hang", "die", "flood", "ramble", "twice", "mutter", "linger", "sulk"})
        entries.push_back(
            fmt::format(R"("{0}": {{"strategy": "program", "command": ["python3", "{1}", "{0}"]}})",
                        habit, PROJECT_ROOT "/tests/support/wayward_bot.py"));
    return fmt::format("{{{}}}", fmt::join(entries, ","));
}

/// The processes that such bots have run as, or started, from that config folder.
struct BotTraces {
    int started() const { return count(false); }
    int running() const { return count(true); }
    bool allEnd() const {
        return eventually([this] { return running() == 0; });
    }

    int count(bool onlyRunning) const {
        int found = 0;
        std::error_code ignored;
        for (const auto& file : std::filesystem::directory_iterator(folder / "pids", ignored)) {
            const std::string status = contentsOf("/proc" / file.path().filename() / "stat");
            // An orphan stays a zombie where nothing reaps it.
            if (!onlyRunning || (!status.empty() && !mentions(status, ") Z "))) ++found;
        }
        return found;
    }

    std::filesystem::path folder;
};

}  // namespace battleship
