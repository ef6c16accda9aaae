#include "game/present/wording/link_words.hpp"

#include "game/language/translation.hpp"
#include "game/present/wording/match_words.hpp"

namespace battleship {
std::string friendsName(const NetworkMatch& match) {
    return playerName(match.record().setup, opponent(match.ownSide()));
}

std::string linkTrouble(const NetworkMatch& match) {
    using Link = NetworkMatch::Link;
    std::string cause = match.cause().text.empty() ? "" : sentence(match.cause());
    if (match.link() == Link::Broken || !match.hasRecord()) return cause;
    if (!match.isSaved()) return tr("The match cannot be saved, and nothing is sent until it can.");
    const std::string name = friendsName(match);
    switch (match.link()) {
        case Link::Lost:
            if (!match.record().sitting->friendsKey)
                return joined({cause, tr("Trying again.")}, " ");
            return joined({tr("The link to {player} is lost.", name), cause,
                           tr("Reconnecting; the match is saved.")},
                          " ");
        case Link::FriendLeft:
            return tr("{player} has left. The match is saved, and goes on when they come back.",
                      name);
        case Link::FriendGone: return tr("{player} has left.", name);
        default: return "";
    }
}

std::vector<std::string> readyPhrases() {
    return {tr("Good luck!"),
            tr("Good shot!"),
            tr("So close!"),
            tr("Ouch!"),
            tr("I know where you are."),
            tr("Back in a minute."),
            tr("Good game!"),
            tr("One more?")};
}

}  // namespace battleship
