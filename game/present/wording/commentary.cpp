#include "game/present/wording/commentary.hpp"

#include <algorithm>
#include <array>

#include "engine/ai/intent.hpp"
#include "game/language/translation.hpp"
#include "game/present/wording/shot_words.hpp"
#include "game/present/wording/weapon_words.hpp"

namespace battleship {
namespace {

/// The one of the four that suits a step east, south, west or north.
Phrase byCompass(Cell step, const std::array<Phrase, 4>& phrases) {
    return phrases[std::ranges::find(neighbourSteps, step) - neighbourSteps.begin()];
}

Phrase reasonIn(const Intent& intent, const Observation& seen, Cell cell, Notation notation) {
    using Kind = Intent::Kind;
    const std::string hit = cellName(cell - intent.step, notation);
    switch (intent.kind) {
        case Kind::AtRandom: return phrase("trusting to luck");
        case Kind::Searching: return phrase("searching open water");
        case Kind::PlayingTheOdds:
            return pluralPhrase("playing the odds on {count} ship",
                                "playing the odds on {count} ships", seen.afloat().size());
        case Kind::Hunting: return phrase("hunting the {ship}", shipInSentence(intent.quarry));
        case Kind::Probing:
            return byCompass(intent.step, {phrase("probing east of the hit at {cell}", hit),
                                           phrase("probing south of the hit at {cell}", hit),
                                           phrase("probing west of the hit at {cell}", hit),
                                           phrase("probing north of the hit at {cell}", hit)});
        case Kind::FollowingLine:
            return byCompass(
                intent.step,
                {phrase("following the line east"), phrase("following the line south"),
                 phrase("following the line west"), phrase("following the line north")});
        case Kind::SweepingRow: return phrase("sweeping along the row of the last hit");
        case Kind::ClosingOnContact: return phrase("closing in on a contact");
        case Kind::SweepingWater: return phrase("covering as much open water as it can");
        case Kind::Finishing: return phrase("going after a wounded ship");
    }
    return {};
}

}  // namespace

Phrase reasonFor(const SeatSetup& seat, const Observation& seen, Cell cell, Notation notation) {
    return reasonIn(intentOf(seat.computer, seen, cell), seen, cell, notation);
}

Phrase reasonFor(const SeatSetup& seat, const Observation& seen, const JudgedShot& judged,
                 Notation notation) {
    if (!judged.weapon) return reasonFor(seat, seen, judged.shot.cell, notation);
    return reasonIn(intentOf(seat.computer, seen, judged.weapon->chosen.use), seen,
                    judged.shot.cell, notation);
}

std::string commentaryOn(const Record& record, std::size_t turn, const std::string& shooter,
                         Notation notation) {
    const Move& move = record.log[turn];
    const Observation seen = record.refereeAfter(turn).seenBy(move.side);
    if (const auto* use = std::get_if<WeaponUse>(&move.order)) {
        const Intent intent = intentOf(record.setup.seats[move.side].computer, seen, *use);
        return tr("{side} spends {cost} supply: {order}, {reason}.", shooter,
                  seen.weaponOf(*use).cost, weaponOrder(seen.weaponOf(*use), *use, notation),
                  reasonIn(intent, seen, use->at, notation));
    }
    // Cells in a row that share a reason give it once, after the last of them.
    std::string shots;
    std::string lastReason;
    for (const Cell cell : std::get<Fire>(move.order).cells) {
        const std::string reason =
            tr(reasonFor(record.setup.seats[move.side], seen, cell, notation));
        if (!shots.empty()) shots += reason == lastReason ? ", " : ", " + lastReason + "; ";
        shots += cellName(cell, notation);
        lastReason = reason;
    }
    return tr("{side} fires at {cells}, {reason}.", shooter, shots, lastReason);
}

}  // namespace battleship
