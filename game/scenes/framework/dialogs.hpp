#pragma once

#include <functional>
#include <string>
#include <vector>

#include "game/scenes/framework/context.hpp"

namespace battleship {

/// Asks before something that cannot be undone. Cancelling changes nothing.
void confirm(Context& context, std::string title, std::string consequence, std::string verb,
             std::function<void()> action);
/// A sheet to read, of a few paragraphs.
void explain(Context& context, std::string title, std::string lead,
             std::vector<std::string> paragraphs);
/// Says why the link to a friend has been closed. The only ways on are to try again and the menu.
void offerToReconnect(Context& context);
/// Lists what is wrong with a file, with a Retry button if `retry` is given.
void showFaults(Context& context, std::string title, std::string advice,
                std::vector<std::string> faults, const std::function<void()>& retry = {});

}  // namespace battleship
