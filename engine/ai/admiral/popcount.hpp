#pragma once

#include <cstdint>
#include <span>

namespace battleship {

/// The first of the bitboards that shares the most bits with `mask`, or -1 if none shares any.
/// It uses the processor's population count where there is one, with the same result either way.
int fullestUnder(std::span<const std::uint64_t> bitboards, std::uint64_t mask);

}  // namespace battleship
