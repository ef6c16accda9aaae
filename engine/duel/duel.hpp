#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/ai/shooter.hpp"
#include "engine/duel/record.hpp"

namespace battleship {

/// A question for the computer. It owns copies of the little that it may know, so any thread can
/// answer it, even after the match has gone.
struct ShotRequest {
    Shooter shooter;
    Observation seen;
    int count = 1;
    Seed seed = 0;

    std::vector<Cell> think() const;
};

/// The one turn loop under every front end. A front end asks whose turn it is, gets an order from
/// that person or from `shotRequest()`, and hands it in. The computer deploys by itself.
class Duel {
public:
    explicit Duel(const Setup& setup);
    /// Carries on exactly as the recorded duel would have.
    static Duel resume(const Record& record) {
        return {record, record.matchAfter(record.turns.size())};
    }

    /// These two act for the side whose turn it is.
    [[nodiscard]] std::optional<Refusal> deploy(const Fleet& fleet);
    Result<TurnReport, Refusal> fire(std::span<const Cell> cells);
    [[nodiscard]] std::optional<Refusal> surrender(Side side);

    /// Set when it is the computer's turn to fire.
    std::optional<ShotRequest> shotRequest() const;
    /// What the computer that has `seen` this would be asked.
    ShotRequest requestFor(const Observation& seen, int count) const;

    const Setup& setup() const { return record_.setup; }
    const Rules& rules() const { return *setup().rules; }
    Phase phase() const { return match_.phase(); }
    Side turn() const { return match_.turn(); }
    int shotsDue() const { return match_.shotsDue(); }
    std::optional<Side> winner() const { return match_.winner(); }
    const Observation& seenBy(Side side) const { return match_.seenBy(side); }

    /// A side's fleet, if the people at the screen may all see it: until the match is over, that
    /// is only when no person is hunting it.
    std::optional<Fleet> fleetOnShow(Side side) const;

    /// For storing and replaying. It holds both fleets, so it must not be shown until the match is
    /// over.
    const Record& record() const { return record_; }
    void label(std::string id, std::string date);
    void noteHint(Cell cell);

private:
    Duel(Record record, Match match);
    std::optional<Refusal> deployOne(const Fleet& fleet);
    void deployComputers();

    Record record_;
    Match match_;
    PerSide<std::optional<Shooter>> shooters_;
};

}  // namespace battleship
