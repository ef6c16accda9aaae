#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include "engine/analysis/story.hpp"
#include "engine/rules/notation.hpp"
#include "game/present/session/playback_driver.hpp"

namespace battleship {

/// Follows a match on show, with a line on the move in hand and another on the story. It speaks of
/// an outcome only once that has been seen.
class Commentator {
public:
    struct Headline {
        std::string text;
        Side side;
        /// Counted from 1.
        std::size_t turn = 0;
        /// In seconds.
        float age = 0;
    };

    explicit Commentator(PerSide<std::string> names) : names_(std::move(names)) {}

    void update(float seconds, const PlaybackDriver& driver, const Story& story, Notation notation);

    const std::string& line() const { return line_; }
    const std::optional<Headline>& headline() const { return headline_; }
    /// The line is of a later move than the headline.
    bool hasMovedOn() const { return headline_ && begun_ > headline_->turn; }

private:
    void followMove(const PlaybackDriver& driver, Notation notation);
    void followStory(const Record& record, std::size_t turnsLanded, const Story& story);

    PerSide<std::string> names_;
    std::string deed_;
    std::string line_;
    std::optional<Headline> headline_;
    std::size_t begun_ = 0;
    /// The turns landed and how far the story had been read, when the headline was last chosen.
    std::pair<std::size_t, std::size_t> lookedAt_;
};

}  // namespace battleship
