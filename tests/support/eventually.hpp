#pragma once

#include <chrono>
#include <functional>
#include <thread>

namespace battleship {

/// Polls with a generous limit, since a slow machine is no failure.
inline bool eventually(const std::function<bool()>& condition) {
    using namespace std::chrono_literals;
    const auto limit = std::chrono::steady_clock::now() + 30s;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > limit) return false;
        std::this_thread::sleep_for(20ms);
    }
    return true;
}

}  // namespace battleship
