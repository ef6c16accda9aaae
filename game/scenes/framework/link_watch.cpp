#include "game/scenes/framework/link_watch.hpp"

#include "game/present/remote/hosted_match.hpp"
#include "game/present/remote/joined_match.hpp"
#include "game/present/wording/link_words.hpp"
#include "game/scenes/framework/dialogs.hpp"
#include "game/scenes/framework/scene_stack.hpp"
#include "game/view/friends/link_banner.hpp"

namespace battleship {
namespace {

/// The radio shows a line of up to this length whole, so it counts as read.
constexpr std::size_t lettersOnARadio = 60;

/// A guest at the host's door, or the host's offer before a guest.
bool hasVisitor(const NetworkMatch& match) {
    if (const auto* host = dynamic_cast<const HostedMatch*>(&match))
        return host->firstCaller(HostedMatch::Caller::Stage::Asking).has_value();
    return !match.hasRecord() && dynamic_cast<const JoinedMatch&>(match).offer();
}

}  // namespace

void LinkWatch::poll() {
    if (!context_.remote || context_.stack.top() == nullptr) {
        signs_ = {};
        return;
    }
    NetworkMatch& match = *context_.remote;
    match.poll();
    if (const auto notice = match.takeNotice()) context_.notices.post(sentence(*notice));
    passOnChat(match);

    const Signs now{.playersMove = match.awaitsPlayer(),
                    .visitor = hasVisitor(match),
                    .over = match.hasRecord() && match.record().isOver(),
                    .rematchAsked = match.hasRecord() &&
                                    match.record().sitting->wantsRematch[opponent(match.ownSide())],
                    .broken = match.isDrawn() && match.link() == NetworkMatch::Link::Broken};
    const Signs before = std::exchange(signs_, now);
    const auto rose = [&](bool Signs::*sign) { return now.*sign && !(before.*sign); };
    const bool calls =
        rose(&Signs::playersMove) || rose(&Signs::visitor) || rose(&Signs::rematchAsked);
    // A battle that is on show has a ping of its own, for when the last shell has landed.
    if (calls && !context_.stack.mood().live) context_.speaker.play(Sound::Ping, 0);
    alert_ = alert_ || calls || rose(&Signs::over) || rose(&Signs::broken);
    if (rose(&Signs::rematchAsked) && !context_.stack.top()->showsLinkTrouble())
        context_.notices.post(tr("{player} wants a rematch.", friendsName(match)));
    if (rose(&Signs::broken) && !now.over) offerToReconnect(context_);
}

void LinkWatch::passOnChat(NetworkMatch& match) {
    const std::vector<std::string> lines = match.chat().takeUnread();
    if (lines.empty()) return;
    context_.speaker.play(Sound::Radio, 0);
    if (!context_.stack.top()->showsChat()) {
        context_.notices.post(tr("{player} says: {text}", friendsName(match), lines.back()));
    } else if (match.chat().unseen() == 1 && decodeUtf8(lines.back()).size() <= lettersOnARadio) {
        match.chat().noteSeen();
    }
}

void LinkWatch::update(float seconds) {
    const Scene* top = context_.stack.top();
    const bool watched = context_.remote && top != nullptr && !top->showsLinkTrouble() &&
                         !context_.remote->isConcluded() &&
                         context_.remote->link() != NetworkMatch::Link::Broken;
    const std::string trouble = watched ? linkTrouble(*context_.remote) : "";
    if (!trouble.empty()) trouble_ = trouble;
    banner_.follow(!trouble.empty(), seconds);
}

void LinkWatch::draw(Canvas& canvas) const {
    if (banner_.linear() > 0) drawLinkBanner(canvas, trouble_, banner_.value());
}

}  // namespace battleship
