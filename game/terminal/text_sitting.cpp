#include "game/terminal/text_sitting.hpp"

#include "game/language/translation.hpp"
#include "game/present/remote/hosted_match.hpp"
#include "game/present/remote/joined_match.hpp"
#include "game/present/wording/link_words.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/rules_words.hpp"
#include "game/terminal/order_prompt.hpp"
#include "game/terminal/text_deployment.hpp"
#include "game/terminal/text_link.hpp"
#include "game/terminal/text_menu.hpp"

namespace battleship {
namespace {

/// Time for a friend whose game has stopped at the last moment to start it again.
constexpr Pause patienceAtTheEnd{20'000};
constexpr Pause patienceWithALiar{3000};
constexpr Pause patienceWithChat{1500};

class TextSitting {
public:
    TextSitting(const TextGame& game, NetworkMatch& match) : game_(game), match_(match) {}

    void play() {
        if (auto* host = dynamic_cast<HostedMatch*>(&match_)) receiveGuest(*host);
        if (auto* guest = dynamic_cast<JoinedMatch*>(&match_)) callHost(*guest);
        link_.await([this] { return match_.isDrawn(); });
        tellTerms();
        while (true) {
            const std::shared_ptr<Session> session = match_.session();
            deploy(*session);
            fight(*session);
            if (!agreesOnRematch(session)) return;
            link_.await([this] { return match_.isDrawn(); });
        }
    }

    /// Stays until what has been said has arrived, if that is soon.
    void linger() {
        if (!match_.hasRecord()) return;
        link_.awaitAtMost(patienceWithChat, [this] { return !match_.chat().hasUnsent(); });
        if (!match_.record().isOver() || !match_.record().proof->isVerified()) return;
        link_.awaitAtMost(patienceAtTheEnd, [this] {
            return match_.isConcluded() || !match_.record().isOver() || friendHasLeft();
        });
    }

private:
    bool friendHasLeft() const { return match_.link() == NetworkMatch::Link::FriendLeft; }

    void receiveGuest(HostedMatch& host) {
        if (host.hasGuest()) return;
        link_.await([&] { return !host.invitation().empty(); });
        // Scripts look for this line, so it is never translated.
        console_.say("Invitation: " + host.invitation());
        console_.say(host.isAnnounced() ? tr("Waiting for a guest. Send that to your friend, who "
                                             "can also find this battle on your network.")
                                        : tr("Waiting for a guest. Send that to your friend."));
        const auto asking = [&] { return host.firstCaller(HostedMatch::Caller::Stage::Asking); };
        while (true) {
            link_.await([&] { return host.hasGuest() || asking(); });
            if (host.hasGuest()) return;
            link_.askWhile([&, caller = asking()] { return asking() == caller; },
                           [&] { askAbout(host, *asking()); });
        }
    }

    void askAbout(HostedMatch& host, LineId caller) {
        const std::string question =
            tr("{player} asks to join, with no invitation. Let them in? (Y/N)",
               playerName(host.nameOf(caller), Side::Red));
        const std::string help = tr("Type Y to play this guest, or N to wait for another.");
        std::string answer = console_.ask(question, help);
        while (!yesOrNo(answer) && !console_.isPiped()) answer = console_.ask(question, help);
        // A stranger's knock must not use up the lines that a script has for the match.
        if (!yesOrNo(answer)) console_.putBack(answer);
        host.decideOn(caller, yesOrNo(answer) == true);
    }

    void callHost(JoinedMatch& guest) {
        link_.await([&] { return guest.offer() || guest.awaitsConsent(); });
        if (!guest.offer()) console_.say(tr("Waiting for the host to let you in."));
        link_.await([&] { return guest.offer().has_value(); });
        guest.sitDown();
    }

    void tellTerms() {
        const Record& record = match_.record();
        console_.say(tr("You command the {side}, against {player}.", callSign(match_.ownSide()),
                        friendsName(match_)));
        if (!record.hasDeployed(match_.ownSide())) {
            console_.say(withFullStop(rulesLabel(*record.setup.rules)));
            for (const std::string& line : rulesInFull(*record.setup.rules))
                console_.say("  " + line);
        }
        console_.say(console_.inked(Ink::Faint, link_.help()));
    }

    void deploy(Session& session) {
        const Referee& referee = session.referee();
        if (!referee.hasDeployed(match_.ownSide())) {
            session.person(match_.ownSide())->deploy(askForFleet(console_, session, game_.files));
            link_.await([&] { return referee.hasDeployed(match_.ownSide()); });
        }
        if (referee.phase() == Phase::Deployment)
            console_.say(tr("Waiting for {player} to deploy.", friendsName(match_)));
        link_.await([&] { return referee.phase() != Phase::Deployment; });
    }

    void fight(Session& session) {
        const Record& record = session.record();
        Narrator narrator(console_, session, game_.files.config);
        if (!record.isOver()) narrator.tellOpening();
        while (!record.isOver()) {
            const auto hasMoved = [&, moves = record.log.size()] {
                return record.log.size() > moves || record.isOver();
            };
            if (match_.awaitsPlayer()) {
                link_.askWhile(
                    [&] { return !hasMoved() && match_.awaitsPlayer(); },
                    [&] { askForOrder(console_, session, game_.data.keeper, narrator); });
            } else if (!record.unanswered && console_.isScreen()) {
                console_.say(
                    console_.inked(Ink::Faint, tr("{player} is aiming", friendsName(match_))));
            }
            link_.await(hasMoved);
            if (!record.proof->impossibleMove) narrator.tellLastMove();
        }
        const Testimony& theirs = record.proof->sides[opponent(match_.ownSide())];
        link_.awaitAtMost(record.proof->impossibleMove ? patienceWithALiar : patienceAtTheEnd,
                          [&] { return theirs.salt || friendHasLeft(); });
        narrator.tellEnding();
    }

    bool agreesOnRematch(const std::shared_ptr<Session>& last) {
        const Record& record = last->record();
        if (!record.proof->isVerified()) return false;
        console_.say(scoreOf(record.rematch()));
        const auto isAgreed = [&] { return match_.session() != last; };
        if (!record.sitting->wantsRematch[match_.ownSide()]) {
            if (!wantsRematch(console_)) return false;
            match_.askForRematch();
        }
        if (!isAgreed() && !match_.hasEnded())
            console_.say(tr("Waiting for {player} to agree.", friendsName(match_)));
        const auto isUp = [this] { return match_.link() == NetworkMatch::Link::Up; };
        do {
            link_.await([&] { return isAgreed() || !isUp(); });
            link_.awaitAtMost(patienceAtTheEnd, [&] { return isAgreed() || isUp(); });
        } while (!isAgreed() && isUp());
        if (!isAgreed()) console_.say(tr("{player} has left.", friendsName(match_)));
        return isAgreed();
    }

    const TextGame& game_;
    Console& console_ = game_.console;
    NetworkMatch& match_;
    TextLink link_{console_, match_};
};

/// However it ends, what has been played is saved already.
void untilItEnds(const std::function<void()>& part) {
    try {
        part();
    } catch (const PlayerQuit&) {
    } catch (const LinkEnded&) {
    }
}

}  // namespace

Fallible<> playTextSitting(const TextGame& game, NetworkMatch& match) {
    TextSitting sitting(game, match);
    untilItEnds([&] { sitting.play(); });
    untilItEnds([&] { sitting.linger(); });
    Fallible<> outcome;
    if (match.link() == NetworkMatch::Link::Broken) outcome = tl::unexpected(match.cause());
    if (match.link() == NetworkMatch::Link::FriendGone && !match.record().isOver())
        game.console.say(linkTrouble(match));
    match.leave();
    return outcome;
}

}  // namespace battleship
