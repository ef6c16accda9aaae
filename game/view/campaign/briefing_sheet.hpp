#pragma once

#include <string>
#include <vector>

#include "engine/io/config/config.hpp"
#include "game/present/wording/mission_words.hpp"
#include "game/view/ocean/small_chart.hpp"

namespace battleship {

/// All that is known of a mission before it is fought.
class BriefingSheet {
public:
    /// `mission` is one of the config's.
    BriefingSheet(const Config& config, const Mission& mission, const CampaignProgress& progress);

    void draw(Canvas& canvas, const Rect& sheet) const;

private:
    void printStory(Canvas& canvas, Rect area) const;
    void printForces(Canvas& canvas, Rect area) const;

    std::string heading_;
    std::string briefing_;
    Setup setup_;
    /// Empty if it is open.
    std::string lock_;
    CellSet suspected_;
    std::vector<OrderLine> orders_ = ordersOf(*setup_.rules);
    SmallChart waters_{setup_.rules, Side::Red, {}};
};

}  // namespace battleship
