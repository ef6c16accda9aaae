#include "game/view/career/earnings_show.hpp"

#include <utility>

#include "game/present/layout/screen_layout.hpp"
#include "game/present/timing/easing.hpp"
#include "game/present/wording/number_words.hpp"
#include "game/view/career/honour_slip.hpp"
#include "game/view/paint/theme.hpp"

namespace battleship {
namespace {

constexpr float honourLandsAt(std::size_t place) {
    return 2 + 0.7F * toFloat(place);
}

}  // namespace

EarningsShow::EarningsShow(const Record& record, std::vector<Honour> honours, Worker& analyst)
    : honours_(std::move(honours)),
      coming_(analyst.submit([record, wanted = std::weak_ptr(alive_)] {
          return debriefOfSide(record, record.setup.challenger().value(),
                               [&](std::size_t /*turns*/) { return !wanted.expired(); });
      })) {}

void EarningsShow::update(float seconds, Speaker& speaker) {
    const float before = std::exchange(age_, age_ + seconds);
    for (std::size_t place = 0; place < honours_.size(); ++place) {
        if (before < honourLandsAt(place) && age_ >= honourLandsAt(place))
            speaker.play(soundOf(honours_[place]), 0);
    }
    if (!isReady(coming_)) return;
    const Debrief debrief = coming_.get();
    skill_ = debrief.shots.empty() ? "–" : std::to_string(debrief.skill());
    luck_ = debrief.shots.empty() ? "–" : signedTenths(debrief.luck());
}

void EarningsShow::draw(Canvas& canvas, Rect row) const {
    // A few slips stand together in the middle.
    row = layout::centred(row, {210 + 400 * toFloat(honours_.size()), row.height});
    drawSkillAndLuck(canvas, row.cutLeft(210, theme::gap), skill_, luck_);
    const int count = static_cast<int>(honours_.size());
    for (std::size_t place = 0; place < honours_.size(); ++place) {
        const float landed =
            easeOut(progress(age_, honourLandsAt(place) - 0.25F, honourLandsAt(place)));
        const Canvas::Layer laid(canvas, landed, {0, -14 * (1 - landed)});
        drawHonour(canvas, row.column(static_cast<int>(place), count, theme::gap), honours_[place]);
    }
}

}  // namespace battleship
