#pragma once

namespace battleship {

/// Runs whatever the command line asks for, and returns the exit status.
int run(int argc, const char* const* argv);

}  // namespace battleship
