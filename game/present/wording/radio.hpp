#pragma once

#include <optional>
#include <span>
#include <string>

#include "engine/io/config/config.hpp"
#include "engine/rules/observation.hpp"
#include "engine/session/setup.hpp"
#include "engine/text/phrase.hpp"
#include "game/present/wording/remark_dealer.hpp"

namespace battleship {

/// A line on one side's radio.
struct Remark {
    /// Worded only when it is shown, since the language may change while it is up.
    Phrase words{};
    /// One of the config's commanders, or null for that side's crew.
    const Commander* speaker = nullptr;

    bool operator==(const Remark&) const = default;
};

/// What each side has to say of one event, if anything.
using Exchange = PerSide<std::optional<Remark>>;

/// Decides who speaks in a match, and what they say. It is told only what both sides may know.
/// A crew reports each of its own shots. A commander answers the other side's too, but lets small
/// events pass, so that a line stays up long enough to be read.
class Radio {
public:
    enum class Cast { CrewsOnly, WithCommanders };

    /// `config` and `remarks` must outlive it.
    Radio(const Config& config, RemarkDealer& remarks, const Setup& setup,
          Cast cast = Cast::WithCommanders);

    Exchange onOpening();
    Exchange onWeapon(Side shooter, Weapon::Kind kind);
    Exchange onEcho(Side shooter, Echo echo);
    /// `seen` is the shooter's, and holds the shots that are spoken of.
    Exchange onLatestShot(const Observation& seen);
    /// On the best of several shots.
    Exchange onVolley(const Observation& seen, std::span<const Shot> shots);
    Exchange onEnd(Side winner);

private:
    struct Station {
        const Commander* commander = nullptr;
        const Messages* voice = nullptr;
        /// How much the commander's last line mattered, and how long ago it was.
        int lastWeight = 0;
        int shotsSince = 0;
        /// How often each occasion has been spoken of.
        std::map<Occasion, int> timesSpoken{};
    };

    Exchange onOutcome(const Observation& seen, Occasion outcome);
    std::optional<Remark> speak(Side side, Occasion occasion);
    /// The lines of that side's commander. Null where the crew speaks instead.
    const RemarkDealer::List* ownLines(Side side, Occasion occasion) const;

    const Config* config_;
    RemarkDealer* remarks_;
    Random random_;
    PerSide<Station> stations_;
};

}  // namespace battleship
