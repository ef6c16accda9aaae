#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <variant>
#include <vector>

#include "engine/analysis/reading.hpp"
#include "engine/session/record.hpp"

namespace battleship {

/// Each is of the side that has just moved.
namespace beat {

/// Its chance of winning has climbed, from its lowest since the last swing.
struct Swing {
    double from;
    double to;
};

struct Sinking {
    ShipClass ship;
    int ownAfloat;
    int enemyAfloat;
    /// With no miss between them.
    int hitsInARow;
};

struct LuckyFind {
    double chance;
};

/// Several hits with one order.
struct Haul {
    int hits;
};

struct NearSinking {
    std::optional<ShipClass> ship;
    bool isLastShip;
};

struct FirstHit {};

struct Drought {
    int misses;
    bool isBroken;
};

/// It has let turn after turn go by with a weapon that it could afford.
struct Saving {
    int supply;
    /// The dearest that it still carries, if that is out of reach.
    std::optional<Weapon> goal;
};

}  // namespace beat

using Beat = std::variant<beat::Swing, beat::Sinking, beat::LuckyFind, beat::Haul,
                          beat::NearSinking, beat::FirstHit, beat::Drought, beat::Saving>;

/// A move that is marked on the timeline, and shown among the highlights.
struct Highlight {
    std::size_t turn = 0;
    Side side = Side::Blue;
    bool sinks = false;
    bool swings = false;

    bool operator==(const Highlight&) const = default;
};

/// What is worth telling of one match. It goes by the log and by readings of the moves that hit,
/// never by the fleets. Turns are places in the log, from 0.
class Story {
public:
    void add(std::size_t turn, const Reading& reading) { readings_[turn] = reading; }

    bool needsReading(const Record& record, std::size_t turn) const;
    /// Up to here the swings are known. It is the number of turns if none is unread.
    std::size_t firstUnread(const Record& record) const;

    /// The best that there is to say of a turn. Nothing for most, and for one that is unread.
    std::optional<Beat> beatAt(const Record& record, std::size_t turn) const;
    /// Every sinking, and the swings as far as they are known, in order.
    std::vector<Highlight> highlights(const Record& record) const;

private:
    std::map<std::size_t, beat::Swing> swings(const Record& record) const;

    std::map<std::size_t, Reading> readings_;
};

}  // namespace battleship
