#pragma once

#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/ai/shooter.hpp"

namespace battleship {

/// Plays one seat for an outside referee, a line at a time. See docs/bot-protocol.md.
class Bot {
public:
    Bot(Level level, SharedRules rules, Seed seed);

    /// Exactly one line, or nothing for `quit`. A reply that starts with `error` has changed
    /// nothing.
    std::optional<std::string> reply(const std::string& line);

private:
    using Words = std::span<const std::string>;

    std::string obey(const std::string& command, Words words);
    void meet(Words words);
    void startGame();
    void useRules(SharedRules rules);
    std::string place() const;
    std::string fire(Words words) const;
    std::string order(Words words) const;
    Seed shotSeed() const;
    void noteLand(Words words);
    void noteScan(Words words);
    void expectShipsAfloat() const;
    void expectGameInPlay() const;
    void believe(const Observation& next);
    void noteResult(Words words);
    void noteIncoming(Words words);
    void noteReveal(Words words);
    std::string odds() const;

    Level level_;
    SharedRules ruleSet_;
    /// With this game's islands.
    SharedRules rules_ = ruleSet_;
    Seed seed_;
    OpponentKind kind_ = OpponentKind::Computer;
    Habits habits_;
    Observation seen_;
    Encounter encounter_;
    Shooter shooter_;
};

/// Answers each line of `input` until `quit` or its end.
void runBot(Bot& bot, std::istream& input, std::ostream& output);

}  // namespace battleship
