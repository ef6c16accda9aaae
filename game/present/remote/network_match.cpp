#include "game/present/remote/network_match.hpp"

#include <algorithm>
#include <utility>

#include "engine/rules/islands.hpp"
#include "game/protocol/keys.hpp"

namespace battleship {
namespace {

constexpr std::chrono::seconds quietOpening{3};
constexpr std::chrono::seconds betweenNotices{5};
constexpr std::chrono::seconds betweenTriesToSave{1};

}  // namespace

NetworkMatch::NetworkMatch(Network& network, MatchKeeper& keeper, Side own, const Sitting& sitting)
    : network_(network),
      switchboard_(std::in_place, network, own, sitting.route, sitting.secretKey,
                   own == Side::Red ? sitting.friendsKey : std::nullopt),
      keeper_(keeper),
      own_(own) {}

void NetworkMatch::begin(const Setup& setup, const MatchId& match, const Sitting& sitting) {
    resume(keeper_.beginAtSitting(
        recordOfTerms(setup, match, {fresh<Secret>(), fresh<Secret>()}, sitting)));
}

void NetworkMatch::resume(Record record) {
    // It is drawn afresh, since a revealed fleet says something of the seed that it came from.
    record.setup.seats[own_].privateSeed = freshSeed();
    correspondence_.emplace(record);
    save();
}

void NetworkMatch::save() {
    keeper_.keep(record());
    saved_ = keeper_.matchIsSaved();
    nextSave_ = now() + betweenTriesToSave;
    statementsAreDue_ = true;
}

NetworkMatch::Progress NetworkMatch::progress() const {
    if (!hasRecord()) return {};
    return {matchNumber(), session()->referee().phase(), record().log.size()};
}

void NetworkMatch::poll(Pause patience) {
    constexpr int mostEvents = 64;
    const auto before = progress();
    if (hasRecord() && !hasLeft_) {
        if (correspondence_->advance() || (!saved_ && now() >= nextSave_)) save();
        beginRematchIfAgreed();
    }
    if (!switchboard_) return network_.rest(patience);
    sendWhatIsDue();
    for (int events = 0; events < mostEvents && switchboard_ && progress() == before; ++events) {
        const auto event = switchboard_->next(std::exchange(patience, {}));
        if (!event) break;
        std::visit([this](const auto& kind) { on(kind); }, *event);
        sendWhatIsDue();
    }
    if (link_ == Link::Opening && isDrawn() && now() - opened_ > quietOpening) link_ = Link::Lost;
    if (switchboard_) tend();
}

void NetworkMatch::sendWhatIsDue() {
    if (!line_ || !saved_) return;
    if (std::exchange(line_->receiptIsDue, false))
        send(line_->id,
             message::Receipt{matchNumber(),
                              static_cast<int>(statementsBy(opponent(own_), record()).size())});
    if (!line_->sent) return;
    if (const auto chat = chat_.takeDue(now())) send(line_->id, *chat);
    if (!std::exchange(statementsAreDue_, false)) return;
    // An order that the friend's surrender has overtaken is the one thing that is ever unsaid.
    std::vector<Statement> all = statementsBy(own_, record());
    for (auto next = std::ranges::mismatch(all, *line_->sent).in1; next != all.end(); ++next)
        send(line_->id, message::Said{matchNumber(), *next});
    line_->sent = std::move(all);
}

void NetworkMatch::send(LineId line, const Message& message) {
    switchboard_->send(line, messageText(message));
}

void NetworkMatch::attach(LineId line) {
    if (line_) switchboard_->close(line_->id);
    line_ = {line};
    chat_.noteReconnected();
}

void NetworkMatch::lose(const Phrase& cause) {
    line_.reset();
    if (link_ == Link::FriendLeft) return;
    link_ = Link::Lost;
    cause_ = cause;
}

void NetworkMatch::breakOff(const Phrase& cause) {
    line_.reset();
    switchboard_.reset();
    link_ = Link::Broken;
    cause_ = cause;
}

void NetworkMatch::blameFriend(const Phrase& what) {
    breakOff(phrase("the other game sent {what}", what));
}

void NetworkMatch::tell(const Phrase& notice) {
    if (now() < nextNotice_) return;
    nextNotice_ = now() + betweenNotices;
    notice_ = notice;
}

void NetworkMatch::on(const switched::Received& received) {
    const auto message =
        readMessage(received.message, hasRecord() ? record().setup.rules->fleets[opponent(own_)]
                                                  : std::vector<ShipClass>());
    // A guest that has sat down may yet hear that another was quicker.
    const bool isRefusal =
        line_ && !line_->sent && message && std::holds_alternative<message::TurnedAway>(*message);
    if (!isFriends(received.line) || isRefusal) return onStranger(received.line, message);
    if (!message) return blameFriend(phrase("nonsense ({cause})", message.error()));
    hearFriend(*message);
}

void NetworkMatch::on(const switched::Discarded& discarded) {
    if (isFriends(discarded.line))
        tell(phrase("{what} arrived, and was thrown away", discarded.what));
}

void NetworkMatch::on(const switched::Closed& closed) {
    if (isFriends(closed.line)) return lose(closed.cause);
    onStrangerGone(closed.line, closed.cause);
}

void NetworkMatch::on(const switched::Flooded& flooded) {
    const Phrase flood = phrase("over {most} uncalled-for messages in a second",
                                Switchboard::mostUncalledForPerSecond);
    if (isFriends(flooded.line)) return blameFriend(flood);
    onStrangerGone(flooded.line, phrase("the other game sent {what}", flood));
}

void NetworkMatch::on(const switched::OtherVersion& other) {
    onOtherVersion(other.version > protocolVersion
                       ? phrase("the other game speaks version {theirs} of the protocol, and this "
                                "one version {ours}, so this one needs updating",
                                other.version, protocolVersion)
                       : phrase("the other game speaks version {theirs} of the protocol, and this "
                                "one version {ours}, so that one needs updating",
                                other.version, protocolVersion));
}

void NetworkMatch::hearFriend(const Message& message) {
    const auto call = std::visit([this](const auto& kind) { return hear(kind); }, message);
    if (!call) return blameFriend(call.error());
    if (call == Call::CalledFor && line_) switchboard_->noteCalledFor(line_->id);
}

void NetworkMatch::catchUpWith(int match) {
    const bool agrees = match == matchNumber() + 1 && record().sitting->wantsRematch[own_];
    if (!agrees || !correspondence_->take(statement::Rematch{})) return;
    save();
    beginRematchIfAgreed();
}

Fallible<NetworkMatch::Call> NetworkMatch::fallBehind() {
    if (saved_)
        return failure("word of moves that are not in this save, which may be an older copy");
    // It is this side's disk that holds the rematch up, and a new line will bring it all again.
    switchboard_->close(line_->id);
    lose({});
    return Call::CalledFor;
}

Fallible<NetworkMatch::Call> NetworkMatch::hear(const message::Receipt& receipt) {
    catchUpWith(receipt.match);
    std::vector<Statement> had = statementsBy(own_, record());
    const std::size_t count = receipt.match == matchNumber() ? receipt.count : 0;
    if (receipt.match > matchNumber() || count > had.size()) return fallBehind();
    const bool delivered = correspondence_->noteReceipt(count);
    if (delivered) save();
    if (line_->sent) return delivered ? Call::CalledFor : Call::UncalledFor;
    had.resize(count);
    line_->sent = std::move(had);
    statementsAreDue_ = true;
    link_ = Link::Up;
    cause_ = {};
    return Call::CalledFor;
}

Fallible<NetworkMatch::Call> NetworkMatch::hear(const message::Said& said) {
    catchUpWith(said.match);
    if (said.match > matchNumber()) return fallBehind();
    if (said.match < matchNumber()) return Call::UncalledFor;
    const auto heard = correspondence_->take(said.statement);
    if (!heard) return tl::unexpected(heard.error());
    if (heard == Correspondence::Heard::Repeat) return Call::UncalledFor;
    save();
    if (std::holds_alternative<statement::Reveal>(said.statement)) line_->receiptIsDue = true;
    beginRematchIfAgreed();
    return Call::CalledFor;
}

Fallible<NetworkMatch::Call> NetworkMatch::hear(const message::Chat& chat) {
    chat_.hear(chat);
    send(line_->id, message::ChatReceipt{chat.id});
    return Call::UncalledFor;
}

Fallible<NetworkMatch::Call> NetworkMatch::hear(const message::ChatReceipt& receipt) {
    return chat_.hear(receipt) ? Call::CalledFor : Call::UncalledFor;
}

Fallible<NetworkMatch::Call> NetworkMatch::hear(const message::Goodbye& goodbye) {
    switchboard_->close(line_->id);
    line_.reset();
    link_ = goodbye.forGood ? Link::FriendGone : Link::FriendLeft;
    cause_ = {};
    friendGone_ = goodbye.forGood;
    if (friendGone_) switchboard_.reset();
    return Call::CalledFor;
}

void NetworkMatch::askForRematch() {
    correspondence_->askForRematch();
    save();
    beginRematchIfAgreed();
}

void NetworkMatch::beginRematchIfAgreed() {
    // The next match takes this one's save, so this one must be safe among the replays.
    if (!saved_ || record().sitting->wantsRematch != PerSide<bool>{true, true}) return;
    Setup next = record().rematch();
    next.seed = 0;
    next.rules = withIslandsUndrawn(next.rules);
    begin(next, {record().proof->match.sitting, matchNumber() + 1}, *record().sitting);
    if (line_ && line_->sent) line_->sent->clear();
}

bool NetworkMatch::awaitsPlayer() const {
    if (!isDrawn() || record().isOver()) return false;
    const Referee& referee = session()->referee();
    if (referee.phase() == Phase::Deployment) return !referee.hasDeployed(own_);
    return referee.turn() == own_ && !record().unanswered && !record().sitting->surrendering;
}

bool NetworkMatch::isConcluded() const {
    if (!hasRecord() || !record().isOver()) return false;
    const Finding& finding = record().proof->findings[opponent(own_)];
    return friendGone_ || finding.isLie() ||
           (finding.isHonest() && record().sitting->revealDelivered);
}

bool NetworkMatch::isWorthKeeping() const {
    if (!record().sitting->friendsKey) return false;
    return record().isDrawn() ? !isConcluded() || !saved_ : !friendGone_;
}

void NetworkMatch::leave() {
    if (switchboard_) onLeaving();
    const bool forGood = !hasRecord() || !isWorthKeeping();
    if (line_) {
        sendWhatIsDue();
        send(line_->id, message::Goodbye{forGood});
    }
    if (forGood && hasRecord()) keeper_.dropSave();
    breakOff({});
    hasLeft_ = true;
}

}  // namespace battleship
