#pragma once

#include <memory>
#include <string>

#include "engine/correspondence/statement.hpp"
#include "engine/session/session.hpp"

namespace battleship {

/// The chance that one side brings to a match.
struct OwnSecrets {
    Secret draw{};
    Secret salt{};
};

/// Of a match between two machines in which nothing has been said yet.
Record recordOfTerms(Setup setup, const MatchId& match, const OwnSecrets& secrets,
                     const Sitting& sitting);

/// One side of a match between two machines. It steps a session in which the other seat is played
/// by that machine's statements, and trusts none of them.
class Correspondence {
public:
    enum class Heard { News, Repeat };

    explicit Correspondence(const Record& record);

    /// One that is refused changes nothing. The clause says what the other side did.
    Fallible<Heard> take(const Statement& statement);
    /// Acts on whatever the person here has decided. True if the record has changed.
    bool advance();
    /// Only a verified match can have one.
    void askForRematch();
    void seatGuest(const PublicKey& key, const std::string& name);
    /// The other side has saved that many of this side's statements. True if the record has
    /// changed.
    bool noteReceipt(std::size_t count);

    Side ownSide() const { return opponent(other_); }
    const Record& record() const { return session_->record(); }
    /// Another takes its place when the islands are drawn.
    const std::shared_ptr<Session>& session() const { return session_; }

private:
    Fallible<> hear(const statement::Pledge& pledge);
    Fallible<> hear(const statement::Draw& draw);
    Fallible<> hear(const statement::Commit& commit);
    Fallible<> hear(const statement::Ordered& ordered);
    Fallible<> hear(const statement::Answered& answered);
    Fallible<> hear(const statement::Reveal& reveal);
    Fallible<> hear(const statement::Rematch& rematch);

    bool wasOvertaken(const Statement& statement) const;
    int nextMove() const { return static_cast<int>(record().log.size()) + 1; }
    RemoteSeat& seat() const { return *session_->remote(other_); }
    Record& recordToChange() { return session_->record_; }
    Proof& proof() { return recordToChange().proof.value(); }
    Sitting& sitting() { return recordToChange().sitting.value(); }

    Side other_;
    std::shared_ptr<Session> session_;
};

}  // namespace battleship
