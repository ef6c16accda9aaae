#pragma once

#include <future>
#include <vector>

#include "engine/duel/duel.hpp"
#include "game/present/worker.hpp"

namespace battleship {

/// The cells that the computer will fire at, once it has decided.
using Thought = std::future<std::vector<Cell>>;

/// Sets the computer thinking if it is its turn. Otherwise the thought is empty.
inline Thought thinkOn(Worker& worker, const Duel& duel) {
    auto request = duel.shotRequest();
    if (!request) return {};
    return worker.submit([question = std::move(*request)] { return question.think(); });
}

}  // namespace battleship
