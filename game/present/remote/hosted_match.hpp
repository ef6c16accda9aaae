#pragma once

#include <map>
#include <string>

#include "game/present/remote/network_match.hpp"

namespace battleship {

struct HostingPlan {
    SharedRules rules;
    std::string name;
    Route route;
    /// If its port is taken, any other will do.
    bool takesAnyPort = false;

    /// At the usual port on this network, unless a broker is given.
    static HostingPlan usual(SharedRules rules, std::string name,
                             const std::optional<Endpoint>& broker);
};

/// The host's side, which is Blue. The first guest to sit down has the seat for the whole sitting.
class HostedMatch final : public NetworkMatch {
public:
    struct Caller {
        enum class Stage { Greeted, Asking, Admitted };

        PublicKey key;
        Stage stage = Stage::Greeted;
        std::string name{};
    };

    HostedMatch(Network& network, MatchKeeper& keeper, const HostingPlan& plan);
    /// The keeper must have taken over its save.
    HostedMatch(Network& network, MatchKeeper& keeper, const Record& record);

    const HostingPlan& plan() const { return plan_; }
    bool hasGuest() const { return sitting().friendsKey.has_value(); }
    /// Both are empty until the host can be reached, and that is saved.
    std::string invitation() const;
    std::vector<Endpoint> places() const { return isSaved() ? places_ : std::vector<Endpoint>(); }
    bool isAnnounced() const { return beacon_ != nullptr; }

    /// The first to have called of those at that stage, if there is any.
    std::optional<LineId> firstCaller(Caller::Stage stage) const;
    const std::string& nameOf(LineId caller) const { return callers_.at(caller).name; }
    /// For a caller who came with no invitation. It may have gone since.
    void decideOn(LineId caller, bool letIn);

private:
    HostedMatch(Network& network, MatchKeeper& keeper, HostingPlan plan, Sitting sitting);

    void onSecured(LineId line, const PublicKey& key) override;
    void onStranger(LineId line, const Fallible<Message>& message) override;
    void onStrangerGone(LineId line, const Phrase& /*cause*/) override { callers_.erase(line); }
    void onReachable(const std::vector<Endpoint>& endpoints) override;
    void onCarrierFailed(const Phrase& cause) override;
    void onOtherVersion(const Phrase& mismatch) override;
    void tend() override;
    void onLeaving() override { turnAwayAll(message::TurnedAway::Reason::Closed); }

    void answerKnock(LineId line, const message::Knock& knock);
    void admit(LineId line);
    void seat(LineId line);
    void turnAway(LineId line, message::TurnedAway::Reason reason);
    void turnAwayAll(message::TurnedAway::Reason reason);
    const Sitting& sitting() const { return hasRecord() ? *record().sitting : firstSitting_; }

    HostingPlan plan_;
    /// It stands until there is a record.
    Sitting firstSitting_;
    PublicKey publicKey_;
    std::vector<Endpoint> places_;
    std::map<LineId, Caller> callers_;
    std::unique_ptr<Beacon> beacon_;
    Instant nextAnnouncement_;
};

}  // namespace battleship
