#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <utility>

namespace battleship {

/// Says what went wrong with the player's files, without stopping the game and without nagging.
class Warnings {
public:
    using Voice = std::function<void(const std::string&)>;

    explicit Warnings(Voice voice) : voice_(std::move(voice)) {}

    void tell(const std::string& problem) { voice_(problem); }
    /// Unless there is none, or it has been told already.
    void tellOnce(const std::optional<std::string>& problem) {
        if (problem && told_.insert(*problem).second) tell(*problem);
    }
    /// Takes what a write returned, and says whether it succeeded. Only the first failure is told,
    /// since a full or read-only disk fails every file at every move.
    bool noteWrite(const std::optional<std::string>& problem) {
        if (problem && !std::exchange(toldOfWrite_, true)) tell(*problem);
        return !problem;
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
