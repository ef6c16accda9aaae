#pragma once

#include <string>
#include <vector>

#include "game/present/remote/network_match.hpp"

namespace battleship {

/// The match must have a record.
std::string friendsName(const NetworkMatch& match);
/// What is wrong with the link, and what will come of that. Empty while all is well.
std::string linkTrouble(const NetworkMatch& match);
/// For chat by mouse.
std::vector<std::string> readyPhrases();

}  // namespace battleship
