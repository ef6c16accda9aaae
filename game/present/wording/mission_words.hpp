#pragma once

#include <string>
#include <vector>

#include "engine/campaign/campaign.hpp"
#include "engine/campaign/progress.hpp"
#include "game/present/playback/shown_battle.hpp"

namespace battleship {

/// One line of a mission's orders, as it stands.
struct OrderLine {
    /// "Sink every ship, and keep the transport afloat".
    std::string text;
    /// "turn 7 of 18". Empty where there is nothing to count.
    std::string count{};
    ObjectiveState state = ObjectiveState::Open;

    bool operator==(const OrderLine&) const = default;
};

/// The objective, and then those for the other stars.
std::vector<OrderLine> ordersOf(const Rules& rules);
std::vector<OrderLine> ordersAfter(const Record& record, std::size_t turnCount);

/// Why an objective ended the match: "The transport is lost."
std::string endingByObjective(const Record& record);

std::string briefingOf(const Mission& mission);
/// What intelligence has on a commander's tell. Empty if there is none.
std::string intelligenceOn(const Level& commander);
/// What it takes to open a mission that is shut.
std::string whatOpens(const Mission& mission, const CampaignProgress& progress);

/// Each is empty where the staff have nothing to say, or it is no mission.
std::string adviceAt(Moment moment, const Campaign& campaign, const Setup& setup);
std::string adviceInBattle(const Campaign& campaign, const Setup& setup, const ShownBattle& shown);

}  // namespace battleship
