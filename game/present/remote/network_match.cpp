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

tl::unexpected<Phrase> savesDisagree() {
    return failure("word of moves that are not in this save, which may be an older copy");
}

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
    speechIsDue_ = true;
}

std::tuple<int, Phase, std::size_t> NetworkMatch::place() const {
    if (!hasRecord()) return {};
    return {matchNumber(), session()->referee().phase(), record().log.size()};
}

void NetworkMatch::poll(Pause patience) {
    constexpr int mostEvents = 64;
    const auto before = place();
    if (hasRecord() && !hasLeft_) {
        if (correspondence_->advance() || (!saved_ && now() >= nextSave_)) save();
        beginRematchIfAgreed();
    }
    if (!switchboard_) return network_.rest(patience);
    speak();
    for (int events = 0; events < mostEvents && switchboard_ && place() == before; ++events) {
        const auto event = switchboard_->next(std::exchange(patience, {}));
        if (!event) break;
        std::visit([this](const auto& kind) { on(kind); }, *event);
        speak();
    }
    if (link_ == Link::Opening && isDrawn() && now() - opened_ > quietOpening) link_ = Link::Lost;
    if (switchboard_) tend();
}

void NetworkMatch::speak() {
    if (!line_ || !saved_) return;
    if (std::exchange(receiptIsDue_, false))
        send(*line_,
             message::Receipt{matchNumber(),
                              static_cast<int>(statementsBy(opponent(own_), record()).size())});
    if (!sent_) return;
    if (const auto chat = chat_.takeDue(now())) send(*line_, *chat);
    if (!std::exchange(speechIsDue_, false)) return;
    // An order that the friend's surrender has overtaken is the one thing that is ever unsaid.
    std::vector<Statement> all = statementsBy(own_, record());
    for (auto next = std::ranges::mismatch(all, *sent_).in1; next != all.end(); ++next)
        send(*line_, message::Said{matchNumber(), *next});
    sent_ = std::move(all);
}

void NetworkMatch::send(LineId line, const Message& message) {
    switchboard_->send(line, messageText(message));
}

void NetworkMatch::attach(LineId line) {
    if (line_) switchboard_->close(*line_);
    line_ = line;
    sent_.reset();
    receiptIsDue_ = true;
    chat_.noteNewLine();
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
        !sent_ && message && std::holds_alternative<message::TurnedAway>(*message);
    if (received.line != line_ || isRefusal) return onStranger(received.line, message);
    message ? hearFriend(*message) : blameFriend(phrase("nonsense ({cause})", message.error()));
}

void NetworkMatch::on(const switched::Discarded& discarded) {
    if (discarded.line == line_)
        tell(phrase("{what} arrived, and was thrown away", discarded.what));
}

void NetworkMatch::on(const switched::Closed& closed) {
    closed.line == line_ ? lose(closed.cause) : onStrangerGone(closed.line, closed.cause);
}

void NetworkMatch::on(const switched::Flooded& flooded) {
    const Phrase flood = phrase("over {most} uncalled-for messages in a second",
                                Switchboard::mostUncalledForASecond);
    flooded.line == line_
        ? blameFriend(flood)
        : onStrangerGone(flooded.line, phrase("the other game sent {what}", flood));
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
    const auto calledFor = std::visit([this](const auto& kind) { return hear(kind); }, message);
    if (!calledFor) return blameFriend(calledFor.error());
    if (*calledFor && line_) switchboard_->noteCalledFor(*line_);
}

Fallible<> NetworkMatch::catchUpWith(int match) {
    if (match == matchNumber() + 1 && record().sitting->wantsRematch[own_] &&
        correspondence_->take(statement::Rematch{})) {
        save();
        beginRematchIfAgreed();
    }
    if (match > matchNumber()) return savesDisagree();
    return {};
}

Fallible<bool> NetworkMatch::hear(const message::Receipt& receipt) {
    if (const auto level = catchUpWith(receipt.match); !level) return tl::unexpected(level.error());
    std::vector<Statement> had = statementsBy(own_, record());
    const std::size_t count = receipt.match == matchNumber() ? receipt.count : 0;
    if (count > had.size()) return savesDisagree();
    const bool delivered = correspondence_->noteReceipt(count);
    if (delivered) save();
    if (sent_) return delivered;
    had.resize(count);
    sent_ = std::move(had);
    speechIsDue_ = true;
    link_ = Link::Up;
    cause_ = {};
    return true;
}

Fallible<bool> NetworkMatch::hear(const message::Said& said) {
    if (const auto level = catchUpWith(said.match); !level) return tl::unexpected(level.error());
    if (said.match < matchNumber()) return false;
    const auto heard = correspondence_->take(said.statement);
    if (!heard) return tl::unexpected(heard.error());
    if (heard == Correspondence::Heard::Repeat) return false;
    save();
    receiptIsDue_ = receiptIsDue_ || std::holds_alternative<statement::Reveal>(said.statement);
    beginRematchIfAgreed();
    return true;
}

Fallible<bool> NetworkMatch::hear(const message::Chat& chat) {
    chat_.hear(chat);
    send(*line_, message::ChatReceipt{chat.id});
    return false;
}

Fallible<bool> NetworkMatch::hear(const message::Goodbye& goodbye) {
    switchboard_->close(*line_);
    line_.reset();
    link_ = goodbye.forGood ? Link::FriendGone : Link::FriendLeft;
    cause_ = {};
    friendGone_ = goodbye.forGood;
    if (friendGone_) switchboard_.reset();
    return true;
}

void NetworkMatch::askForRematch() {
    correspondence_->askForRematch();
    save();
    beginRematchIfAgreed();
}

void NetworkMatch::beginRematchIfAgreed() {
    // The next match takes this one's save, so this one must be safe among the replays.
    if (!saved_ || record().sitting->wantsRematch != PerSide{true, true}) return;
    Setup next = record().rematch();
    next.seed = 0;
    next.rules = withIslandsUndrawn(next.rules);
    begin(next, {record().proof->match.sitting, matchNumber() + 1}, Sitting(*record().sitting));
    if (sent_) sent_->clear();
}

bool NetworkMatch::awaitsPlayer() const {
    if (!isDrawn() || record().isOver()) return false;
    const Referee& referee = session()->referee();
    if (referee.phase() == Phase::Deployment) return !referee.hasDeployed(own_);
    return referee.turn() == own_ && !record().unanswered;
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
        speak();
        send(*line_, message::Goodbye{forGood});
    }
    if (forGood && hasRecord()) keeper_.dropSave();
    breakOff({});
    hasLeft_ = true;
}

}  // namespace battleship
