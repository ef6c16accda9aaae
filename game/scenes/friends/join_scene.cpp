#include <algorithm>

#include "game/language/translation.hpp"
#include "game/present/remote/battle_list.hpp"
#include "game/present/timing/animation_clock.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/scenes/framework/flow.hpp"
#include "game/scenes/friends/host_or_join_scene.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/friends/battle_card.hpp"
#include "game/view/friends/signal_form.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/widgets/index_card.hpp"
#include "game/view/widgets/pager.hpp"

namespace battleship {
namespace {

class JoinScene final : public HostOrJoinScene {
public:
    explicit JoinScene(Context& context) : HostOrJoinScene(context, Side::Red) {}

    std::string title() const override { return tr("Join a battle"); }

    bool handle(const Input& input) override {
        // An invitation is far too long for a name, so that is where it goes wherever the focus is.
        if (input.is(Input::Kind::Paste) &&
            (std::ssize(input.pasted) > longestNetworkName || !isTypingName())) {
            paste(input.pasted);
            return true;
        }
        const std::size_t page = pages_.page;
        const bool used = HostOrJoinScene::handle(input);
        if (pages_.page != page) layOutAgain();
        return used;
    }

    void update(float seconds) override {
        if (list_.poll()) layOutAgain();
        time_.advance(seconds);
        Scene::update(seconds);
    }

    void draw(Canvas& canvas) const override {
        drawSheets(canvas, tr("Pick a battle on this network, or paste an invitation."),
                   tr("Have an invitation?"));
        printFormNote(
            canvas, note_,
            fault_.empty()
                ? tr("The host has a line to send you. Paste it here, and you are let straight in.")
                : fault_,
            !fault_.empty());
        drawSectionTitle(canvas, tr("Battles on this network"), heading_.at(0, 0.5F),
                         heading_.width, theme::foam);
        if (list_.battles().empty()) {
            const auto trouble = list_.trouble();
            drawListening(canvas, cards_,
                          trouble ? sentence(*trouble)
                                  : tr("None yet. One appears here as soon as a friend hosts it."),
                          context_.settings.reducedMotion ? 0 : time_.seconds());
        }
        controls_.draw(canvas);
    }

private:
    bool isTypingName() const {
        return controls_.focused() != nullptr && controls_.focused()->id == "name";
    }

    void layOut() override {
        cards_ = layOutSheets();
        note_ = form_;
        Rect line = note_.cutBottom(theme::buttonHeight, theme::gap);
        const Rect pasteKey = line.cutRight(130, theme::gap);
        fields_.add("invitation", line, invitation_, tr("An invitation, or ADDRESS:PORT"),
                    [this] { join(); });
        addButton("paste", pasteKey, {tr("Paste"), "copy"},
                  [this] { paste(context_.pasteText()); });
        addBattles();
        addMainButton("start", page_.footer.rightPart(260), {tr("Join"), "forward"}, [this] {
            join();
        }).enabledWhen([this] { return !invitation_.text().empty(); });
    }

    void addBattles() {
        constexpr int columns = 3;
        heading_ = cards_.cutTop(28, 12);
        pages_.setItemCount(list_.battles().size());
        if (pages_.count() > 1)
            controls_.add<Pager>("pages", heading_.cutRight(170, theme::gap), pages_);
        for (std::size_t index = pages_.first(); index < pages_.end(); ++index) {
            const BattleList::Battle& battle = list_.battles()[index];
            const int place = static_cast<int>(index - pages_.first());
            const Rect area = cards_.topPart(std::min(cards_.height, 280.0F))
                                  .row(place / columns, 2, theme::pad)
                                  .column(place % columns, columns, theme::pad);
            const auto print = [host = playerName(battle.announcement.name, Side::Blue),
                                rules = trConfig(battle.announcement.rulesName)](
                                   Canvas& canvas, const Rect& sheet) {
                printBattleCard(canvas, sheet, host, rules);
            };
            controls_.add<IndexCard>(
                "battle-" + std::to_string(index), area, print,
                [this, invitation = battle.invitation()] { joinMatch(context_, invitation); });
        }
    }

    void paste(const std::string& text) {
        const auto invitation = readInvitation(text);
        invitation_.suggest(
            invitation && invitation->token
                ? invitationText(*invitation)
                : printableLine(text.substr(0, longestPastedInvitation), longestPastedInvitation));
        onTyped();
        if (!invitation)
            fault_ = text.empty() ? tr("The clipboard is empty. Copy the invitation first.")
                                  : sentence(invitation.error());
    }

    void onTyped() override {
        context_.typedInvitation = invitation_.text();
        fault_.clear();
    }

    void join() {
        const auto invitation = readInvitation(invitation_.text());
        if (invitation) return joinMatch(context_, *invitation);
        fault_ = sentence(invitation.error());
        context_.speaker.play(Sound::Refusal, 0);
    }

    BattleList list_{context_.network};
    Pages pages_{6};
    TextEntry invitation_{context_.typedInvitation, longestPastedInvitation};
    std::string fault_;
    Rect note_;
    Rect heading_;
    Rect cards_;
    AnimationClock time_;
};

}  // namespace

std::unique_ptr<Scene> joinScene(Context& context) {
    return std::make_unique<JoinScene>(context);
}

}  // namespace battleship
