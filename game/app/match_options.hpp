#pragma once

#include <CLI/CLI.hpp>

#include "game/app/options.hpp"

namespace battleship {

/// What the window and `text` both take.
void addMatchOptions(CLI::App& command, Options& options);
/// Throws where they contradict each other.
void checkMatchOptions(const Options& options);
/// Leaves a note for each that has no effect.
void dropWhatIsIgnored(Options& options);

}  // namespace battleship
