#include "game/present/wording/commanders.hpp"

#include <algorithm>

#include "game/language/translation.hpp"

namespace battleship {
namespace {

std::string pictureOf(const Commander* commander, std::string Commander::*picture) {
    return commander == nullptr || (commander->*picture).empty() ? "unknown" : commander->*picture;
}

}  // namespace

const Commander* commanderOf(std::span<const Level> levels, const Setup& setup, Side side) {
    const std::optional<Level>& computer = setup.seats[side].computer;
    if (!computer) return nullptr;
    const auto level = std::ranges::find(levels, computer->id, &Level::id);
    return level != levels.end() && level->commander ? &*level->commander : nullptr;
}

std::string callSignOf(const Level& level) {
    return trConfig(level.commander ? level.commander->callSign : level.name);
}

std::string billingOf(const Level& level) {
    const std::string name = trConfig(level.name);
    return callSignOf(level) == name ? name : joined({callSignOf(level), name}, " · ");
}

std::string emblemSprite(const Commander* commander) {
    return "commanders/" + pictureOf(commander, &Commander::emblem);
}

std::string emblemSprite(const Level& level) {
    return emblemSprite(level.commander ? &*level.commander : nullptr);
}

std::string flagshipSprite(const Commander* commander) {
    return "flagships/" + pictureOf(commander, &Commander::flagship);
}

std::string crestSprite(Side side) {
    return side == Side::Blue ? "emblems/blue" : "emblems/red";
}

}  // namespace battleship
