#include "game/present/wording/match_summary.hpp"

#include "engine/session/viewpoint.hpp"
#include "game/language/translation.hpp"
#include "game/present/wording/commanders.hpp"
#include "game/present/wording/date_words.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/nameplate.hpp"
#include "game/present/wording/proof_words.hpp"

namespace battleship {
namespace {

Phase phaseOf(const Record& record) {
    if (record.isOver()) return Phase::Over;
    return record.bothHaveDeployed() ? Phase::Battle : Phase::Deployment;
}

PerSide<ShownOcean> oceansOnShow(const Record& record) {
    ShownBattle shown(record, record.turns());
    const Phase phase = record.proof && !record.isOver() ? Phase::Battle : phaseOf(record);
    shown.showFleets(Viewpoint(record.setup).fleetsOnShow(record, phase));
    return shown.oceans;
}

std::string titleOf(const Setup& setup, std::span<const Level> levels) {
    const std::optional<Side> own = Viewpoint(setup).ownSide();
    if (!own || setup.isTask()) return pairingOf(setup, levels);
    if (setup.remoteSide()) return tr("Against {opponent}", seatName(setup, opponent(*own)));
    return Nameplate(levels, setup, opponent(*own)).billing;
}

std::string standingOf(const Record& record) {
    if (record.sitting && record.isOver()) {
        const Finding& finding = record.proof->findings[*record.setup.remoteSide()];
        if (finding.kind == Finding::Kind::Unproven) return tr("Awaiting proof");
        if (finding.isHonest() && !record.sitting->revealDelivered) return tr("Proof to deliver");
    }
    if (record.proof && record.isOver()) return networkVerdictOn(record);
    if (!record.isDrawn()) return tr("Not begun");
    if (record.winner()) return verdictOn(record.setup, *record.winner());
    return phaseOf(record) == Phase::Deployment ? tr("Deploying") : tr("Under way");
}

std::optional<Side> standingInkOf(const Record& record) {
    const std::optional<Side> own = Viewpoint(record.setup).ownSide();
    if (!own || !record.winner()) return record.winner();
    return own == record.winner() ? Side::Blue : Side::Red;
}

std::string lengthAndManner(const Record& record) {
    if (record.forfeit) return tr("Forfeit after {turns}", lengthOf(record));
    const std::string length = record.endsInSurrender()
                                   ? tr("Surrender after {turns}", lengthOf(record))
                                   : lengthOf(record);
    return joined(
        {withAid(length, record), record.proof && record.isOver() ? proofStampOn(record) : ""},
        " · ");
}

}  // namespace

MatchSummary::MatchSummary(const Record& record, std::span<const Level> levels,
                           std::chrono::year_month_day today)
    : title(titleOf(record.setup, levels)),
      rules(record.setup.isMission() ? "" : trConfig(record.setup.rules->name)),
      standing(standingOf(record)),
      ink(standingInkOf(record)),
      length(lengthAndManner(record)),
      date(capitalised(dateInWords(record.date, today))),
      oceans(oceansOnShow(record)) {
    for (const Side side : bothSides) {
        const bool own = Viewpoint(record.setup).ownSide() == side;
        afloat[side] = trPlural("{side}: {count} afloat", "{side}: {count} afloat",
                                static_cast<int>(oceans[side].seen.afloat().size()),
                                own ? tr("You") : colourName(side));
        if (record.setup.seats[side].computer && !record.setup.hunt)
            emblems.push_back(emblemSprite(commanderOf(levels, record.setup, side)));
    }
    if (emblems.empty()) emblems = {crestSprite(Side::Blue), crestSprite(Side::Red)};
}

}  // namespace battleship
