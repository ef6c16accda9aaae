#include "game/present/session/highlight_reel.hpp"

#include <algorithm>

namespace battleship {
namespace {

/// Long enough to read the commentary.
constexpr float lingerSeconds = 1.6F;

}  // namespace

HighlightReel::Pace HighlightReel::update(float seconds, PlaybackDriver& driver,
                                          const Story& story) {
    if (!driver.isBetweenMoves() || driver.atEnd()) return {rushes_};
    lingers_ -= seconds;
    if (lingers_ > 0) return {};

    driver.fetchMove();
    const Record& record = driver.record();
    const std::size_t turn = driver.begun();
    if (turn == record.turns()) return {.startsMove = record.isOver()};
    // Whether a hit has turned the match is known only once it has been read.
    if (record.log[turn].answer.hits() > 0 && story.firstUnread(record) <= turn) return {};

    const bool isHighlight =
        std::ranges::count(story.highlights(record), turn, &Highlight::turn) > 0;
    rushes_ = !isHighlight && record.log[turn].next;
    lingers_ = rushes_ ? 0 : lingerSeconds;
    return {rushes_, true};
}

}  // namespace battleship
