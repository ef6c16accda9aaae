#pragma once

#include <string>

#include <fmt/format.h>

#include "tests/support/scratch_folder.hpp"
#include "tests/support/shell.hpp"

namespace battleship {

/// The real program, run with no display in a home and a working folder of its own.
struct Program {
    /// The start of a shell command that runs it.
    std::string command() const {
        return fmt::format(
            "cd '{0}' && exec env -u DISPLAY XDG_CONFIG_HOME='{0}/config' XDG_DATA_HOME='{0}/data' "
            "'{1}'",
            home.path().string(), BATTLESHIP_PROGRAM);
    }
    /// Gathers standard output. Standard error is in `errors()`.
    Ran run(const std::string& arguments, const std::string& input = "") const {
        home.write("input", input);
        return shell(fmt::format("{} {} <input 2>errors", command(), arguments));
    }
    std::string errors() const { return contentsOf(home.path() / "errors"); }
    bool complained(const std::string& words) const {
        return errors().find(words) != std::string::npos;
    }

    ScratchFolder home;
};

}  // namespace battleship
