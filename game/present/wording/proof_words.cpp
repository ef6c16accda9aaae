#include "game/present/wording/proof_words.hpp"

#include <array>

#include "game/language/translation.hpp"
#include "game/present/wording/match_words.hpp"

namespace battleship {
namespace {

std::string findingInWords(const Finding& finding, const std::string& who, Notation notation) {
    using enum Finding::Kind;
    const std::string cell = cellName(finding.cell, notation);
    const int move = finding.move;
    switch (finding.kind) {
        case Honest: return "";
        case Unproven:
            return tr("{player} has not revealed their fleet, and cannot win until they do.", who);
        case MovedShip:
            return tr(
                "{player} moved a ship: the fleet revealed is not the one sealed before move 1.",
                who);
        case IllegalFleet:
            return tr("{player} sailed an illegal fleet from move 1: {cause}.", who,
                      describe(*finding.refusal, notation));
        case HiddenHit:
            return tr("{player} lied at move {number}, and hid a hit at {cell}.", who, move, cell);
        case FalseHit:
            return tr("{player} lied at move {number}, and called a miss at {cell} a hit.", who,
                      move, cell);
        case WithheldSinking:
            return tr("{player} lied at move {number}, and withheld a sinking at {cell}.", who,
                      move, cell);
        case FalseSinking:
            return tr("{player} lied at move {number}, and misreported a sinking at {cell}.", who,
                      move, cell);
        case FalseScan:
            return tr("{player} lied at move {number}, and misreported a scan at {cell}.", who,
                      move, cell);
        case ImpossibleAnswer:
            return tr(
                "{player} lied at or before move {number}: no fleet could give those answers.", who,
                move);
    }
    return "";
}

}  // namespace

std::string networkVerdictOn(const Record& record) {
    return record.winner() ? verdictOn(record.setup, *record.winner()) : tr("No result");
}

std::string proofStampOn(const Record& record) {
    const Proof& proof = record.proof.value();
    if (proof.findings.blue.isLie() || proof.findings.red.isLie()) return tr("Lie caught");
    return proof.isVerified() ? tr("Verified") : tr("Unproven");
}

std::string findingsInWords(const Record& record, Notation notation) {
    const Proof& proof = record.proof.value();
    if (proof.isVerified())
        return tr(
            "Nobody cheated: both fleets are legal, neither was moved, and every answer was true.");
    const auto of = [&](Side side) {
        return findingInWords(proof.findings[side], playerName(record.setup, side), notation);
    };
    return joined({of(Side::Blue), of(Side::Red)}, " ");
}

}  // namespace battleship
