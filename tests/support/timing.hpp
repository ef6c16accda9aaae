#pragma once

#include <chrono>

namespace battleship {

inline double millisecondsSince(std::chrono::steady_clock::time_point start) {
    const auto taken = std::chrono::steady_clock::now() - start;
    return std::chrono::duration<double, std::milli>(taken).count();
}

}  // namespace battleship
