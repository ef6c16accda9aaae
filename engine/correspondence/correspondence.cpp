#include "engine/correspondence/correspondence.hpp"

#include <algorithm>
#include <utility>

#include "engine/rules/deduction.hpp"

namespace battleship {
namespace {

tl::unexpected<Phrase> outOfTurn() {
    return failure("a message that is out of turn, or that goes back on an earlier one");
}

}  // namespace

Record recordOfTerms(Setup setup, const MatchId& match, const OwnSecrets& secrets,
                     const Sitting& sitting) {
    const Side own = opponent(setup.remoteSide().value());
    setup.origin = Origin::Network;
    const Side first = firstToFire(*setup.rules, setup.seed);
    Record record{.setup = std::move(setup), .first = first, .proof = Proof{match}};
    record.proof->sides[own] = {
        .pledge = pledgeTo(match, own, secrets.draw), .draw = secrets.draw, .salt = secrets.salt};
    record.sitting = {sitting.route, sitting.secretKey, sitting.token, sitting.friendsKey};
    return record;
}

Correspondence::Correspondence(const Record& record)
    : other_(record.setup.remoteSide().value()), session_(std::make_shared<Session>(record)) {
    if (sitting().surrendering) session_->person(ownSide())->surrender();
}

Fallible<Correspondence::Heard> Correspondence::take(const Statement& statement) {
    if (wasOvertaken(statement) ||
        std::ranges::count(statementsBy(other_, record()), statement) > 0)
        return Heard::Repeat;
    return std::visit([this](const auto& kind) { return hear(kind); }, statement).map([this] {
        recordToChange().examineProof();
        return Heard::News;
    });
}

/// An order that was on its way when this side ended the match, by surrender or by catching a lie.
bool Correspondence::wasOvertaken(const Statement& statement) const {
    const auto* ordered = std::get_if<statement::Ordered>(&statement);
    if (ordered == nullptr) return false;
    if (record().proof->impossibleMove) return true;
    return record().endsInSurrender() && record().log.back().side == ownSide() &&
           ordered->move == record().log.back().number;
}

bool Correspondence::advance() {
    if (!record().isDrawn() || record().isOver()) return false;
    const bool awaitedAnswer = record().unanswered.has_value();
    const bool givesUp = session_->person(ownSide())->isSurrendering() && !sitting().surrendering;
    if (givesUp) sitting().surrendering = true;
    const auto step = session_->step();
    const Fleet& fleet = record().fleets[ownSide()];
    if (Testimony& own = proof().sides[ownSide()]; !own.commitment && !fleet.empty())
        own.commitment =
            commitmentTo(proof().match, *record().setup.rules, ownSide(), fleet, own.salt.value());
    recordToChange().examineProof();
    return givesUp || (step && step != Session::Step::Waiting) ||
           awaitedAnswer != record().unanswered.has_value();
}

void Correspondence::askForRematch() {
    if (proof().isVerified()) sitting().wantsRematch[ownSide()] = true;
}

void Correspondence::seatGuest(const PublicKey& key, const std::string& name) {
    sitting().friendsKey = key;
    recordToChange().setup.seats[other_].name = name;
}

bool Correspondence::noteReceipt(std::size_t count) {
    const std::size_t upToReveal =
        statementsBy(ownSide(), record()).size() - (sitting().wantsRematch[ownSide()] ? 1 : 0);
    if (!record().isOver() || count < upToReveal) return false;
    return !std::exchange(sitting().revealDelivered, true);
}

Fallible<> Correspondence::hear(const statement::Pledge& pledge) {
    if (proof().sides[other_].pledge) return outOfTurn();
    proof().sides[other_].pledge = pledge.digest;
    return {};
}

Fallible<> Correspondence::hear(const statement::Draw& draw) {
    if (!proof().sides[other_].pledge || record().isDrawn()) return outOfTurn();
    Record drawn = record();
    drawn.proof->sides[other_].draw = draw.value;
    const auto seed = drawn.proof->seed();
    if (!seed) return failure("a draw for the coin toss that is not the one it had pledged");
    drawn.setup.seed = *seed;
    const Record start = Record::of(drawn.setup);
    drawn.setup = start.setup;
    drawn.first = start.first;
    session_ = std::make_shared<Session>(drawn);
    return {};
}

Fallible<> Correspondence::hear(const statement::Commit& commit) {
    if (!record().isDrawn() || proof().sides[other_].commitment) return outOfTurn();
    proof().sides[other_].commitment = commit.digest;
    seat().noteDeployed();
    advance();
    return {};
}

Fallible<> Correspondence::hear(const statement::Ordered& ordered) {
    if (record().isOver() || ordered.move != nextMove()) return outOfTurn();
    if (const Ruling legal = session_->referee().check(other_, ordered.order); !legal)
        return failure("an illegal order ({cause})", describe(legal.error()));
    seat().receive(ordered.order);
    session_->step();
    return {};
}

Fallible<> Correspondence::hear(const statement::Answered& answered) {
    if (!record().unanswered || answered.move != nextMove()) return outOfTurn();
    Referee trial = session_->referee();
    const auto move = trial.apply(ownSide(), *record().unanswered, answered.answer);
    if (!move)
        return failure("an answer that does not fit the order, at move {number}", answered.move);
    if (couldBeTrue(trial.seenBy(ownSide()))) {
        seat().receive(answered.answer);
        session_->step();
    } else {
        // To play on might be to play for ever, against a fleet that never sinks.
        proof().impossibleMove = *move;
        recordToChange().unanswered.reset();
    }
    return {};
}

Fallible<> Correspondence::hear(const statement::Reveal& reveal) {
    Testimony& said = proof().sides[other_];
    if (!record().isOver() || said.salt) return outOfTurn();
    said.salt = reveal.salt;
    if (examine(proof(), record().setup.rules, record().log, other_, reveal.fleet).isHonest()) {
        seat().reveal(reveal.fleet);
        session_->step();
    } else {
        said.falseFleet = reveal.fleet;
    }
    return {};
}

Fallible<> Correspondence::hear(const statement::Rematch& /*rematch*/) {
    if (!proof().sides[other_].salt) return outOfTurn();
    sitting().wantsRematch[other_] = true;
    sitting().revealDelivered = true;
    return {};
}

}  // namespace battleship
