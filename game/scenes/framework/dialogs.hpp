#pragma once

#include <functional>
#include <string>
#include <vector>

#include "game/scenes/framework/context.hpp"

namespace battleship {

/// Asks before something that cannot be undone. Cancelling changes nothing.
void confirm(Context& context, std::string title, std::string consequence, std::string verb,
             std::function<void()> action);
/// Lists what is wrong with a file, with a Retry button if `retry` is given.
void showFaults(Context& context, std::string title, std::string advice,
                std::vector<std::string> faults, const std::function<void()>& retry = {});

}  // namespace battleship
