#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "engine/text/phrase.hpp"
#include "game/language/translation.hpp"

namespace battleship {

/// Says what went wrong with the player's files, without stopping the game and without nagging.
class Warnings {
public:
    using Voice = std::function<void(const std::string&)>;

    explicit Warnings(Voice voice) : voice_(std::move(voice)) {}

    void tell(const Phrase& problem) { voice_(tr(problem)); }
    /// Unless there is none, or it has been told already.
    void tellOnce(const std::optional<Phrase>& problem) {
        if (problem && told_.insert(problem->english()).second) tell(*problem);
    }
    /// Takes what a write returned, and says whether it succeeded. Only the first failure is told,
    /// since a full or read-only disk fails every file at every move.
    bool noteWrite(const Fallible<>& written) {
        if (!written && !std::exchange(toldOfWrite_, true)) tell(written.error());
        return written.has_value();
    }
    /// For when a match has been left, so that the next gets warnings of its own.
    void startAfresh() {
        told_.clear();
        toldOfWrite_ = false;
    }

private:
    Voice voice_;
    std::set<std::string> told_;
    bool toldOfWrite_ = false;
};

}  // namespace battleship
