#pragma once

#include <string>

#include <fmt/format.h>

#include "engine/io/files/folders.hpp"
#include "engine/rules/cell_set.hpp"
#include "engine/rules/notation.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/shell.hpp"
#include "tests/support/text.hpp"

namespace battleship {

/// The cells of a 10x10 grid in reading order from `first` up to `end`, a line each.
inline std::string shotLines(int first, int end) {
    std::string lines;
    for (int index = first; index < end; ++index)
        lines += cellName({index % 10, index / 10}) + '\n';
    return lines;
}

/// All that a player need type to play a match of 10x10 to its end.
inline const std::string wholeMatch = "random\n" + shotLines(0, 100);

/// Two players share the lines, so it takes many passes for each to have been offered every cell.
inline std::string everyCellManyTimes(Grid grid) {
    std::string typed;
    for (int pass = 0; pass < 12; ++pass) {
        for (const Cell cell : CellSet::wholeOf(grid).cells()) typed += cellName(cell) + '\n';
    }
    return typed;
}

/// The real program, run with no display in a home and a working folder of its own.
struct Program {
    /// The start of a shell command that runs it.
    std::string command() const {
        return fmt::format(
            "cd '{0}' && exec env -u DISPLAY XDG_CONFIG_HOME='{0}/config' XDG_DATA_HOME='{0}/data' "
            "{1} '{2}'",
            home.path().string(), launcher, program);
    }
    /// Gathers standard output. Standard error is in `errors()`.
    Ran run(const std::string& arguments, const std::string& input = "") const {
        home.write("input", input);
        return shell(fmt::format("{} {} <input 2>errors", command(), arguments));
    }
    std::string errors() const { return contentsOf(home.path() / "errors"); }
    bool complained(const std::string& words) const { return mentions(errors(), words); }

    /// From now on it runs under strace, which a leak check cannot work beside.
    void trace(const std::string& options) {
        launcher = "ASAN_OPTIONS=detect_leaks=0 strace -o calls " + options;
    }
    /// The same, with that call of fsync, counting from 1, ending in an error or a signal.
    void failSync(int call, const std::string& mishap) {
        trace(fmt::format("-e trace=fsync -e inject=fsync:{}:when={}", mishap, call));
    }
    /// How many times standard error has these words.
    int complaints(const std::string& words) const { return occurrences(errors(), words); }
    Folders folders() const { return home.gameFolders(); }

    ScratchFolder home;
    std::string program = BATTLESHIP_PROGRAM;
    /// A command to run it through.
    std::string launcher;
};

}  // namespace battleship
