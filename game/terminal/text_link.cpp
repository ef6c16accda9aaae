#include "game/terminal/text_link.hpp"

#include "game/language/translation.hpp"
#include "game/present/wording/link_words.hpp"
#include "game/terminal/text_grids.hpp"
#include "game/terminal/typed_words.hpp"

namespace battleship {

TextLink::TextLink(Console& console, NetworkMatch& match) : console_(console), match_(match) {
    console.setSideline(this);
}

void TextLink::askWhile(const std::function<bool()>& wanted, const std::function<void()>& ask) {
    wanted_ = wanted;
    try {
        ask();
    } catch (const PromptOvertaken&) {
        // Whatever overtook it is the caller's to tell.
    }
    wanted_ = {};
}

void TextLink::await(const std::function<bool()>& done) {
    wanted_ = {};
    console_.await(done, tr("The game is waiting for the other side."));
}

void TextLink::awaitAtMost(Pause longest, const std::function<bool()>& done) {
    await([&, limit = match_.now() + longest] {
        return done() || match_.hasEnded() || match_.now() > limit;
    });
}

void TextLink::attend(Pause patience) {
    match_.poll(patience);
    if (const auto notice = match_.takeNotice()) console_.say(sentence(*notice));
    if (match_.hasRecord()) tellFriend();
    if (match_.hasEnded() && !(match_.hasRecord() && match_.record().isOver())) throw LinkEnded{};
    tellLink();
    if (wanted_ && !wanted_()) throw PromptOvertaken{};
}

void TextLink::tellLink() {
    if (match_.isConcluded() || match_.hasEnded()) return;
    const std::string trouble = linkTrouble(match_);
    std::optional<Trouble> now;
    if (!trouble.empty()) now = Trouble{match_.link(), match_.isSaved()};
    if (now == toldOfTrouble_) return;
    toldOfTrouble_ = now;
    console_.say(console_.inked(Ink::Strong, now ? trouble : tr("The link is up again.")));
}

void TextLink::tellFriend() {
    const Side other = opponent(match_.ownSide());
    for (const std::string& line : match_.chat().takeUnread())
        console_.say(
            console_.inked(inkOf(other), tr("{player} says: {text}", friendsName(match_), line)));
    const bool wishes = match_.record().sitting->wantsRematch[other];
    if (wishes && !toldOfRematch_)
        console_.say(tr("{player} wants a rematch.", friendsName(match_)));
    toldOfRematch_ = wishes;
}

bool TextLink::obey(std::string_view line) {
    const auto [word, rest] = commandIn(line);
    if (word == "say") {
        chat(rest);
    } else if ((word == "mute" || word == "unmute") && rest.empty()) {
        match_.chat().mute(word == "mute");
        console_.say(word == "mute" ? tr("Chat is muted.") : tr("Chat is on."));
    } else if (word == "surrender" && rest.empty()) {
        surrender();
    } else {
        return false;
    }
    attend({});
    return true;
}

void TextLink::chat(std::string_view line) {
    if (!match_.chat().say(line)) {
        console_.say(line.empty() ? tr("Type the words too, as in: say Good luck!")
                                  : tr("Too many lines are waiting to be sent."));
    } else if (std::ssize(decodeUtf8(line)) > longestChatLine) {
        console_.say(tr("Only the first {longest} characters were sent.", longestChatLine));
    }
}

void TextLink::surrender() {
    if (!match_.isDrawn() || match_.session()->referee().phase() != Phase::Battle)
        return console_.say(tr("There is no battle to give up."));
    match_.session()->person(match_.ownSide())->surrender();
}

std::string TextLink::help() const {
    return tr(
        "Type say and a line to chat, mute or unmute to hide or show your friend's lines, or "
        "surrender to give up.");
}

}  // namespace battleship
