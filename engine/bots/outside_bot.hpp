#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "engine/ai/habits.hpp"
#include "engine/bots/bot_process.hpp"
#include "engine/match/move.hpp"
#include "engine/rules/allowance.hpp"
#include "engine/rules/observation.hpp"

namespace battleship {

/// Referees one program by the bot protocol, for game after game. It is polled: what it is told
/// waits in a queue, and a question is put again until it gives something. At its first fault the
/// program is ended.
class OutsideBot {
public:
    /// No call waits on one line for longer than `patience`.
    OutsideBot(std::function<StartedBot()> start, std::chrono::milliseconds patience);

    /// It has been told nothing yet.
    bool isNew() const { return lastLine_.empty() && notices_.empty(); }
    void meet(OpponentKind kind);
    /// `seen` is what its side knows before the first move.
    void beginGame(const Observation& seen);
    void hear(const Move& move);
    void reveal(const Fleet& fleet);
    /// True once it has been told everything, or has forfeited.
    bool catchUp();

    /// Empty if it leaves that to chance, or has forfeited.
    std::optional<Fleet> place();
    /// One that passes the `check`, or else a surrender.
    std::optional<Order> order(const Allowance& allowance,
                               const std::function<Ruling(const Order&)>& check);

    const std::optional<Forfeit>& forfeit() const { return forfeit_; }

private:
    enum class Awaiting { Nothing, Ok, Answer };

    void startProgram();
    /// A fault in hearing how one game ended must not cost the next, however soon that begins.
    void restartIfBetweenGames();
    /// Sends the line, unless one is still unanswered.
    std::optional<std::string> exchange(const std::string& line, Awaiting due);
    std::optional<std::string> ask(const std::string& question);
    std::optional<Order> askForOrder(const Allowance& allowance);
    void disqualify(Forfeit::Cause cause, std::string_view detail);

    std::function<StartedBot()> start_;
    std::unique_ptr<BotProcess> process_;
    std::chrono::milliseconds patience_;
    std::optional<Forfeit> forfeit_;
    Rules rules_;
    Side side_ = Side::Blue;
    /// The lines that call only for `ok`.
    std::deque<std::string> notices_;
    std::string greeting_;
    std::string lastLine_;
    Awaiting awaiting_ = Awaiting::Nothing;
    /// It has had its chance of a weapon for the order in hand.
    bool firesPlainly_ = false;
};

}  // namespace battleship
