#pragma once

#include <functional>

namespace battleship {

/// Is told how many jobs are done, and may stop the rest by returning false.
using KeepGoing = std::function<bool(std::size_t done)>;

/// Runs `job` for each index below `count`, in no set order. `keepGoing` is asked only on the
/// calling thread.
void runOnEveryCore(
    std::size_t count, const std::function<void(std::size_t)>& job,
    const KeepGoing& keepGoing = [](std::size_t) { return true; });

}  // namespace battleship
