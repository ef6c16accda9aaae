#include "game/present/remote/hosted_match.hpp"

#include <algorithm>
#include <utility>

#include "engine/rules/islands.hpp"
#include "game/protocol/announcement.hpp"
#include "game/protocol/endpoint_text.hpp"
#include "game/protocol/invitation.hpp"
#include "game/protocol/keys.hpp"

namespace battleship {
namespace {

using AwayReason = message::TurnedAway::Reason;

constexpr int mostAsking = 16;
constexpr std::chrono::seconds betweenAnnouncements{1};

}  // namespace

HostingPlan HostingPlan::usual(SharedRules rules, std::string name,
                               const std::optional<Endpoint>& broker) {
    const Route route = broker ? Route{Route::Kind::Broker, {*broker}}
                               : Route{Route::Kind::Direct, {{"", usualHostPort}}};
    return {std::move(rules), std::move(name), route, !broker};
}

HostedMatch::HostedMatch(Network& network, MatchKeeper& keeper, HostingPlan plan, Sitting sitting)
    : NetworkMatch(network, keeper, Side::Blue, sitting),
      plan_(std::move(plan)),
      firstSitting_(std::move(sitting)),
      publicKey_(publicKeyOf(firstSitting_.secretKey)) {}

HostedMatch::HostedMatch(Network& network, MatchKeeper& keeper, const HostingPlan& plan)
    : HostedMatch(network, keeper, plan, {plan.route, fresh<Secret>(), fresh<Token>()}) {}

HostedMatch::HostedMatch(Network& network, MatchKeeper& keeper, const Record& record)
    : HostedMatch(network, keeper,
                  {withIslandsUndrawn(record.setup.rules), record.setup.seats.blue.name,
                   record.sitting->route},
                  *record.sitting) {
    resume(record);
}

std::string HostedMatch::invitation() const {
    if (places().empty()) return "";
    return invitationText({{plan_.route.kind, places_}, publicKey_, sitting().token});
}

void HostedMatch::onReachable(const std::vector<Endpoint>& endpoints) {
    places_ = endpoints;
    if (!hasRecord()) {
        firstSitting_.route.endpoints.front().port = endpoints.front().port;
        switchboard_->reroute(firstSitting_.route);
        begin({plan_.rules, {{.name = plan_.name}, {.remote = true}}}, {fresh<Token>()},
              firstSitting_);
    }
    if (hasGuest()) return;
    reopen();
    if (plan_.route.kind == Route::Kind::Direct && plan_.route.endpoints.front().host.empty())
        beacon_ = network_.beacon();
}

void HostedMatch::onCarrierFailed(const Phrase& cause) {
    beacon_.reset();
    if (hasRecord()) return lose(cause);
    if (!std::exchange(plan_.takesAnyPort, false)) return breakOff(cause);
    firstSitting_.route.endpoints.front().port = 0;
    switchboard_->reroute(firstSitting_.route);
}

void HostedMatch::onOtherVersion(const Phrase& mismatch) {
    tell(phrase("a guest was turned away: {cause}", mismatch));
}

void HostedMatch::tend() {
    if (!beacon_ || now() < nextAnnouncement_) return;
    nextAnnouncement_ = now() + betweenAnnouncements;
    beacon_->send(
        announcementText({plan_.name, plan_.rules->name, places_.front().port, publicKey_}));
}

void HostedMatch::onSecured(LineId line, const PublicKey& key) {
    callers_.insert_or_assign(line, Caller{key});
}

void HostedMatch::onStranger(LineId line, const Fallible<Message>& message) {
    if (!callers_.contains(line)) return;
    const Caller::Stage stage = callers_.at(line).stage;
    if (message && stage == Caller::Stage::Greeted &&
        std::holds_alternative<message::Knock>(*message)) {
        answerKnock(line, std::get<message::Knock>(*message));
    } else if (message && stage == Caller::Stage::Admitted &&
               std::holds_alternative<message::Receipt>(*message)) {
        seat(line);
        hearFriend(*message);
    } else {
        callers_.erase(line);
        switchboard_->close(line);
    }
}

void HostedMatch::answerKnock(LineId line, const message::Knock& knock) {
    Caller& caller = callers_.at(line);
    caller.name = knock.name;
    if (hasGuest())
        return caller.key == sitting().friendsKey ? admit(line)
                                                  : turnAway(line, AwayReason::SeatTaken);
    if (knock.token)
        return tokensMatch(*knock.token, sitting().token) ? admit(line)
                                                          : turnAway(line, AwayReason::WrongToken);
    const auto isAsking = [](const auto& entry) {
        return entry.second.stage == Caller::Stage::Asking;
    };
    if (std::ranges::count_if(callers_, isAsking) >= mostAsking)
        return turnAway(line, AwayReason::Busy);
    caller.stage = Caller::Stage::Asking;
    switchboard_->vouchFor(line);
    send(line, message::Wait{});
}

std::optional<LineId> HostedMatch::firstCaller(Caller::Stage stage) const {
    for (const auto& [line, caller] : callers_) {
        if (caller.stage == stage) return line;
    }
    return std::nullopt;
}

void HostedMatch::decideOn(LineId caller, bool letIn) {
    if (!switchboard_ || !callers_.contains(caller) ||
        callers_.at(caller).stage != Caller::Stage::Asking)
        return;
    if (letIn) return admit(caller);
    turnAway(caller, AwayReason::Declined);
}

void HostedMatch::admit(LineId line) {
    callers_.at(line).stage = Caller::Stage::Admitted;
    switchboard_->vouchFor(line);
    send(line,
         message::Terms{plan_.name, record().proof->match.sitting, sitting().token, *plan_.rules});
}

/// A guest sends its first receipt only once its key is saved, so the seat can never be left with a
/// key that has been lost.
void HostedMatch::seat(LineId line) {
    const Caller guest = callers_.extract(line).mapped();
    if (!hasGuest()) {
        correspondence_->seatGuest(guest.key, guest.name);
        save();
        beacon_.reset();
        turnAwayAll(AwayReason::SeatTaken);
    }
    attach(line);
}

void HostedMatch::turnAway(LineId line, AwayReason reason) {
    send(line, message::TurnedAway{reason});
    switchboard_->close(line);
    callers_.erase(line);
}

void HostedMatch::turnAwayAll(AwayReason reason) {
    for (const auto& [line, caller] : std::exchange(callers_, {})) {
        // The guest may be on a second line, and must not hear there that it has lost its seat.
        if (caller.key == sitting().friendsKey) {
            switchboard_->close(line);
        } else {
            turnAway(line, reason);
        }
    }
}

}  // namespace battleship
