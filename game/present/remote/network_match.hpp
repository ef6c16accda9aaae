#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "engine/correspondence/correspondence.hpp"
#include "game/network/switchboard.hpp"
#include "game/present/remote/chat_box.hpp"
#include "game/present/storage/match_keeper.hpp"

namespace battleship {

/// One side of a sitting with a friend on another machine, for the window and the terminal alike.
/// It saves each statement before it sends it, and on a new line sends whatever the friend lacks.
/// How the friend is first met is for `HostedMatch` and `JoinedMatch`.
class NetworkMatch {
public:
    enum class Link {
        /// It has not been up yet, and nothing is known to be wrong.
        Opening,
        Up,
        /// It comes back by itself from either of these.
        Lost,
        FriendLeft,
        /// These are final.
        FriendGone,
        Broken,
    };

    virtual ~NetworkMatch() = default;

    /// Does all that is due, but makes one move at most. It waits no longer than `patience`.
    void poll(Pause patience = {});
    void askForRematch();
    /// Says goodbye, and deletes the save unless there is something to come back to.
    void leave();

    /// A guest has none until it has sat down, nor a host until it can be reached.
    bool hasRecord() const { return correspondence_.has_value(); }
    const Record& record() const { return correspondence_->record(); }
    /// Another takes its place when the islands are drawn, and for each rematch.
    const std::shared_ptr<Session>& session() const { return correspondence_->session(); }
    bool isDrawn() const { return hasRecord() && record().isDrawn(); }
    Side ownSide() const { return own_; }
    /// Whether the friend is waiting for this side to deploy or to fire.
    bool awaitsPlayer() const;
    /// Nothing is sent while it is false.
    bool isSaved() const { return saved_; }
    /// The match is over, and nothing is owed either way.
    bool isConcluded() const;

    Link link() const { return link_; }
    bool hasEnded() const { return link_ == Link::FriendGone || link_ == Link::Broken; }
    /// Why the link is lost or broken, as a clause. It may be empty.
    const Phrase& cause() const { return cause_; }
    /// A clause on something that was put up with, since this was last asked.
    std::optional<Phrase> takeNotice() { return std::exchange(notice_, std::nullopt); }
    ChatBox& chat() { return chat_; }
    const ChatBox& chat() const { return chat_; }
    Instant now() const { return network_.now(); }

protected:
    NetworkMatch(Network& network, MatchKeeper& keeper, Side own, const Sitting& sitting);

    // From a line that is not yet the friend's.
    virtual void onSecured(LineId line, const PublicKey& key) = 0;
    virtual void onStranger(LineId line, const Fallible<Message>& message) = 0;
    virtual void onStrangerGone(LineId line, const Phrase& cause) = 0;
    virtual void onReachable(const std::vector<Endpoint>& /*endpoints*/) {}
    virtual void onCarrierFailed(const Phrase& cause) = 0;
    virtual void onOtherVersion(const Phrase& mismatch) = 0;
    /// Called at every poll, and before leaving.
    virtual void tend() {}
    virtual void onLeaving() {}

    void begin(const Setup& setup, const MatchId& match, const Sitting& sitting);
    void resume(Record record);
    void save();
    /// Makes it the friend's line, in place of any other.
    void attach(LineId line);
    void hearFriend(const Message& message);
    void send(LineId line, const Message& message);
    void lose(const Phrase& cause);
    /// For when what was lost is back, but there is no friend yet.
    void reopen() { link_ = Link::Opening; }
    /// Closes every socket. The save is kept.
    void breakOff(const Phrase& cause);
    void tell(const Phrase& notice);
    void noteFriendGone() { friendGone_ = true; }

    Network& network_;
    /// Empty once the link has ended.
    std::optional<Switchboard> switchboard_;
    std::optional<Correspondence> correspondence_;

private:
    /// Whether a message moved anything on. Too many that do not are a flood.
    enum class Call { CalledFor, UncalledFor };

    struct FriendsLine {
        LineId id;
        /// What the friend has, or has been sent. Nothing until it has said what it has.
        std::optional<std::vector<Statement>> sent{};
        bool receiptIsDue = true;
    };

    struct Progress {
        int match = 0;
        Phase phase = Phase::Deployment;
        std::size_t moves = 0;

        bool operator==(const Progress&) const = default;
    };

    bool isFriends(LineId line) const { return line_ && line_->id == line; }
    void on(const switched::Reachable& reachable) { onReachable(reachable.endpoints); }
    void on(const switched::Secured& secured) { onSecured(secured.line, secured.key); }
    void on(const switched::Received& received);
    void on(const switched::Discarded& discarded);
    void on(const switched::Closed& closed);
    void on(const switched::Flooded& flooded);
    void on(const switched::OtherVersion& other);
    void on(const switched::Failed& failed) { onCarrierFailed(failed.cause); }

    /// Each gives what is wrong with the message, if anything is.
    Fallible<Call> hear(const message::Receipt& receipt);
    Fallible<Call> hear(const message::Said& said);
    Fallible<Call> hear(const message::Chat& chat);
    Fallible<Call> hear(const message::ChatReceipt& receipt);
    Fallible<Call> hear(const message::Goodbye& goodbye);
    template <typename Other>
    Fallible<Call> hear(const Other& /*other*/) {
        return failure("a message that belongs before the match");
    }

    /// Word of the next match stands for the friend's wish for it, which may have been lost.
    void catchUpWith(int match);
    /// For a message that is further on than this side.
    Fallible<Call> fallBehind();
    void beginRematchIfAgreed();
    void sendWhatIsDue();
    void blameFriend(const Phrase& what);
    bool isWorthKeeping() const;
    int matchNumber() const { return record().proof->match.number; }
    Progress progress() const;

    MatchKeeper& keeper_;
    Side own_;
    Link link_ = Link::Opening;
    Phrase cause_;
    bool friendGone_ = false;
    bool hasLeft_ = false;

    std::optional<FriendsLine> line_;
    /// There may be statements that have not been sent.
    bool statementsAreDue_ = false;
    bool saved_ = true;
    Instant nextSave_;

    Instant opened_ = network_.now();
    std::optional<Phrase> notice_;
    Instant nextNotice_;
    ChatBox chat_;
};

}  // namespace battleship
