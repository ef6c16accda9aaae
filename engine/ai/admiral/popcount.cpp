#include "engine/ai/admiral/popcount.hpp"

#include <bit>

namespace battleship {
namespace {

inline int findFullest(std::span<const std::uint64_t> bitboards, std::uint64_t mask) {
    int fullest = -1;
    int most = 0;
    for (int index = 0; index < std::ssize(bitboards); ++index) {
        const int count = std::popcount(bitboards[index] & mask);
        fullest = count > most ? index : fullest;
        most = count > most ? count : most;
    }
    return fullest;
}

// The earliest x86-64 processors lack the instruction, so a second copy is compiled for it and
// chosen at run time. Every 64-bit ARM has one, and MSVC's std::popcount checks by itself.
#if defined(__x86_64__) && defined(__GNUC__)
#define BATTLESHIP_CHOOSES_POPCOUNT
[[gnu::target("popcnt"), gnu::flatten]] int findFullestInHardware(
    std::span<const std::uint64_t> bitboards, std::uint64_t mask) {
    return findFullest(bitboards, mask);
}
#endif

}  // namespace

int fullestUnder(std::span<const std::uint64_t> bitboards, std::uint64_t mask) {
#ifdef BATTLESHIP_CHOOSES_POPCOUNT
    if (__builtin_cpu_supports("popcnt")) return findFullestInHardware(bitboards, mask);
#endif
    return findFullest(bitboards, mask);
}

}  // namespace battleship
