#pragma once

#include <future>
#include <memory>
#include <string>
#include <vector>

#include "engine/analysis/debrief.hpp"
#include "game/media/canvas.hpp"
#include "game/media/speaker.hpp"
#include "game/present/session/worker.hpp"
#include "game/present/wording/honours.hpp"

namespace battleship {

/// What a match earned, as slips that are laid down one after another, each with its sound.
class EarningsShow {
public:
    /// The skill and the luck are worked out on `analyst`.
    EarningsShow(const Record& record, std::vector<Honour> honours, Worker& analyst);

    void update(float seconds, Speaker& speaker);
    void draw(Canvas& canvas, Rect row) const;

private:
    std::vector<Honour> honours_;
    /// The job holds this only weakly, and stops when the show has gone.
    std::shared_ptr<bool> alive_ = std::make_shared<bool>();
    std::future<Debrief> coming_;
    std::string skill_;
    std::string luck_;
    float age_ = 0;
};

}  // namespace battleship
