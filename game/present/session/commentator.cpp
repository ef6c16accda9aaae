#include "game/present/session/commentator.hpp"

#include <algorithm>

#include "game/language/translation.hpp"
#include "game/present/wording/commentary.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/shot_words.hpp"
#include "game/present/wording/story_words.hpp"

namespace battleship {
namespace {

/// For so many turns a headline stays up, unless there is a newer one.
constexpr std::size_t turnsOfNews = 6;
/// Up to six ways of telling a beat divide this evenly.
constexpr Seed varieties = 60;

}  // namespace

void Commentator::update(float seconds, const PlaybackDriver& driver, const Story& story,
                         Notation notation) {
    if (headline_) headline_->age += seconds;
    followMove(driver, notation);
    const Record& record = driver.record();
    const std::size_t landed = driver.landed();
    const bool lastIsUnread = landed > 0 && story.needsReading(record, landed - 1);
    const std::pair now(landed, lastIsUnread ? 0 : 1 + story.firstUnread(record));
    if (now == lookedAt_) return;
    lookedAt_ = now;
    followStory(record, landed, story);
}

void Commentator::followMove(const PlaybackDriver& driver, Notation notation) {
    const Record& record = driver.record();
    const bool isNewMove = driver.begun() != begun_;
    begun_ = driver.begun();
    if (isNewMove && begun_ > 0)
        deed_ = commentaryOn(record, begun_ - 1, names_[record.log[begun_ - 1].side], notation);
    if (record.forfeit && driver.atEnd()) {
        line_ = forfeitInWords(record);
        headline_.reset();
    } else if (begun_ == 0) {
        line_ = tr("The guns are laid. No shots fired yet.");
    } else if (driver.landed() == begun_) {
        line_ = deed_ + ' ' + withFullStop(outcomeOf(driver.shown().log.back().answer, notation));
    } else {
        line_ = deed_;
    }
}

void Commentator::followStory(const Record& record, std::size_t turnsLanded, const Story& story) {
    for (std::size_t back = 1; back <= std::min(turnsLanded, turnsOfNews); ++back) {
        const std::size_t turn = turnsLanded - back;
        const auto beat = story.beatAt(record, turn);
        if (!beat) continue;
        const Side side = record.log[turn].side;
        const auto variety = static_cast<std::size_t>(
            deriveSeed(record.setup.seed, Stream::Remarks, turn) % varieties);
        std::string text = storyLine(*beat, side, names_, variety);
        if (!headline_ || headline_->turn != turn + 1 || headline_->text != text)
            headline_ = {std::move(text), side, turn + 1};
        return;
    }
    headline_.reset();
}

}  // namespace battleship
