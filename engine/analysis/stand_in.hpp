#pragma once

#include "engine/session/seats/computer_seat.hpp"
#include "engine/session/setup.hpp"

namespace battleship {

/// A quick player of about the seat's strength. It draws on `random`, which must outlive it.
Thinker standInFor(const Setup& setup, Side side, Random& random);

}  // namespace battleship
