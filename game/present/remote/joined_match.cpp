#include "game/present/remote/joined_match.hpp"

#include <utility>

#include "game/protocol/endpoint_text.hpp"
#include "game/protocol/keys.hpp"

namespace battleship {
namespace {

/// A host that is just starting refuses a call at once, so even a refusal is tried for a while.
constexpr Pause patienceWhenRefused{2500};
constexpr Pause patienceWhenIgnored{8000};

Phrase whyTurnedAway(message::TurnedAway::Reason reason) {
    using Reason = message::TurnedAway::Reason;
    switch (reason) {
        case Reason::Declined: return phrase("the host has turned you away");
        case Reason::WrongToken:
            return phrase("the host has turned you away: the invitation is not for this battle");
        case Reason::SeatTaken:
            return phrase("the host has turned you away: another guest has the seat");
        case Reason::Busy:
            return phrase("too many are asking the host at once; ask for an invitation");
        case Reason::Closed: return phrase("the host has closed the battle");
    }
    return {};
}

}  // namespace

JoinedMatch::JoinedMatch(Network& network, MatchKeeper& keeper, Sitting sitting,
                         std::optional<Token> token, std::string name)
    : NetworkMatch(network, keeper, Side::Red, sitting),
      sitting_(std::move(sitting)),
      token_(token),
      name_(std::move(name)) {}

JoinedMatch::JoinedMatch(Network& network, MatchKeeper& keeper, const Invitation& invitation,
                         std::string name)
    : JoinedMatch(network, keeper, {invitation.route, fresh<Secret>(), {}, invitation.hostKey},
                  invitation.token, std::move(name)) {}

JoinedMatch::JoinedMatch(Network& network, MatchKeeper& keeper, const Record& record)
    : JoinedMatch(network, keeper, *record.sitting, record.sitting->token,
                  record.setup.seats.red.name) {
    offer_ = record.setup;
    resume(record);
}

void JoinedMatch::onSecured(LineId line, const PublicKey& key) {
    if (sitting_.friendsKey.value_or(key) != key) {
        switchboard_->close(line);
        return onCarrierFailed(phrase("another battle is being hosted there now"));
    }
    sitting_.friendsKey = key;
    send(line, message::Knock{name_, token_});
}

void JoinedMatch::onStranger(LineId line, const Fallible<Message>& message) {
    if (!message)
        return breakOff(phrase("what the host sent cannot be used: {cause}", message.error()));
    if (const auto* away = std::get_if<message::TurnedAway>(&*message)) {
        noteFriendGone();
        return breakOff(whyTurnedAway(away->reason));
    }
    switchboard_->vouchFor(line);
    answered_ = line;
    awaitsConsent_ = std::holds_alternative<message::Wait>(*message);
    if (const auto* terms = std::get_if<message::Terms>(&*message)) consider(*terms);
}

void JoinedMatch::consider(const message::Terms& terms) {
    if (hasRecord()) return attach(*std::exchange(answered_, std::nullopt));
    // The rules that the player is reading must not change under the pointer.
    if (offer_) return;
    token_ = sitting_.token = terms.token;
    sittingId_ = terms.sitting;
    offer_ = {std::make_shared<const Rules>(terms.rules),
              {{.name = terms.name, .remote = true}, {.name = name_}}};
}

void JoinedMatch::sitDown() {
    if (hasRecord() || !offer_ || hasEnded()) return;
    begin(*offer_, {sittingId_}, sitting_);
    if (answered_) attach(*std::exchange(answered_, std::nullopt));
}

void JoinedMatch::onStrangerGone(LineId line, const Phrase& cause) {
    if (answered_ == line) callingSince_ = now();
    noteMissedCall(cause, patienceWhenIgnored);
}

void JoinedMatch::onCarrierFailed(const Phrase& cause) {
    noteMissedCall(cause, patienceWhenRefused);
}

/// Anyone on a broker could forge that greeting, so it must not end a match.
void JoinedMatch::onOtherVersion(const Phrase& mismatch) {
    noteMissedCall(mismatch, Pause::zero());
}

void JoinedMatch::noteMissedCall(const Phrase& cause, Pause patience) {
    answered_.reset();
    awaitsConsent_ = false;
    lastTrouble_ = cause;
    if (hasRecord()) return lose(cause);
    if (now() - callingSince_ >= patience) breakOff(cause);
}

void JoinedMatch::tend() {
    if (hasRecord() || answered_ || now() - callingSince_ < patienceWhenIgnored) return;
    breakOff(lastTrouble_.text.empty() ? phrase("there is no answer from {place}",
                                                endpointText(route().endpoints.front()))
                                       : lastTrouble_);
}

}  // namespace battleship
