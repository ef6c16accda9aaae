#pragma once

#include <optional>
#include <string>

#include "game/present/remote/network_match.hpp"
#include "game/protocol/invitation.hpp"

namespace battleship {

/// The guest's side, which is Red. It gives up on a host that it cannot reach only until it has sat
/// down.
class JoinedMatch final : public NetworkMatch {
public:
    JoinedMatch(Network& network, MatchKeeper& keeper, const Invitation& invitation,
                std::string name);
    /// The keeper must have taken over its save.
    JoinedMatch(Network& network, MatchKeeper& keeper, const Record& record);

    const std::string& name() const { return name_; }
    const Route& route() const { return sitting_.route; }
    Invitation invitation() const { return {route(), sitting_.friendsKey, token_}; }
    /// The host has yet to say whether it will have this guest.
    bool awaitsConsent() const { return awaitsConsent_; }
    /// The match that the host has offered, if it has.
    const std::optional<Setup>& offer() const { return offer_; }
    /// Takes the offer.
    void sitDown();

private:
    JoinedMatch(Network& network, MatchKeeper& keeper, Sitting sitting, std::optional<Token> token,
                std::string name);

    void onSecured(LineId line, const PublicKey& key) override;
    void onStranger(LineId line, const Fallible<Message>& message) override;
    void onStrangerGone(LineId line, const Phrase& cause) override;
    void onCarrierFailed(const Phrase& cause) override;
    void onOtherVersion(const Phrase& mismatch) override;
    void tend() override;

    void consider(const message::Terms& terms);
    void noteMissedCall(const Phrase& cause, Pause patience);

    Sitting sitting_;
    std::optional<Token> token_;
    std::string name_;
    std::optional<Setup> offer_;
    Token sittingId_{};
    /// The line on which the host has answered, until it becomes the friend's.
    std::optional<LineId> answered_;
    bool awaitsConsent_ = false;
    Instant callingSince_ = now();
    Phrase lastTrouble_;
};

}  // namespace battleship
