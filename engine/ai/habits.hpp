#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/observation.hpp"

namespace battleship {

/// What an opponent showed of themselves in one finished game.
struct Encounter {
    Grid grid;
    /// Revealed at the end. Empty if it never was.
    Fleet fleet{};
    /// In the order fired.
    std::vector<Cell> shots{};
    /// Of its match, where that has one, so that no match is learned twice.
    std::string id{};

    bool operator==(const Encounter&) const = default;
};

inline Encounter encounterOf(const Observation& fired, const Fleet& fleet) {
    Encounter encounter{fired.rules().grid, fleet};
    for (const Shot& shot : fired.shots()) encounter.shots.push_back(shot.cell);
    return encounter;
}

/// All that the computer remembers of one opponent.
struct Habits {
    static constexpr int mostRemembered = 30;

    /// The oldest first.
    std::vector<Encounter> encounters;

    void remember(const Encounter& encounter) {
        for (const Encounter& known : encounters) {
            if (!known.id.empty() && known.id == encounter.id) return;
        }
        if (std::ssize(encounters) == mostRemembered) encounters.erase(encounters.begin());
        encounters.push_back(encounter);
    }
    bool operator==(const Habits&) const = default;
};

/// People and programs place their ships differently.
enum class OpponentKind { Computer, Person };

/// As the bot protocol and the arena write it.
constexpr std::string_view opponentKindId(OpponentKind kind) {
    return kind == OpponentKind::Person ? "human" : "computer";
}

constexpr std::optional<OpponentKind> opponentKindWithId(std::string_view id) {
    for (const OpponentKind kind : {OpponentKind::Computer, OpponentKind::Person}) {
        if (opponentKindId(kind) == id) return kind;
    }
    return std::nullopt;
}

}  // namespace battleship
