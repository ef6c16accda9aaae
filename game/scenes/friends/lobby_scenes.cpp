#include "game/present/timing/animation_clock.hpp"
#include "game/present/wording/link_words.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/protocol/endpoint_text.hpp"
#include "game/scenes/framework/flow.hpp"
#include "game/scenes/framework/full_screen.hpp"
#include "game/scenes/framework/scene_stack.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/friends/lobby_view.hpp"
#include "game/view/paint/chrome.hpp"

namespace battleship {
namespace {

class LobbyScene : public FullScreen {
public:
    using FullScreen::FullScreen;

    Mood mood() const override { return Mood::forReading(); }
    bool showsLinkTrouble() const override { return true; }

    void update(float seconds) override {
        time_.advance(seconds);
        Scene::update(seconds);
        if (context_.remote->isDrawn()) followSitting(context_);
    }

protected:
    void drawLobby(Canvas& canvas, const std::string& subtitle, Lobby lobby,
                   const NetworkMatch& match) const {
        if (const std::string trouble = linkTrouble(match); !trouble.empty()) {
            lobby.signal = match.hasEnded() ? Lobby::Signal::Failed : Lobby::Signal::Troubled;
            lobby.headline = match.hasEnded() ? tr("No battle") : tr("No link");
            lobby.news = trouble;
        }
        drawPage(canvas, page_, title(), subtitle);
        lobby.draw(canvas, page_.body, context_.settings.reducedMotion ? 0 : time_.seconds());
        controls_.draw(canvas);
    }

    void leaveFor(std::unique_ptr<Scene> (*screen)(Context&)) {
        closeMatch(context_);
        context_.stack.reset(screen(context_));
    }

private:
    AnimationClock time_;
};

class HostLobbyScene final : public LobbyScene {
public:
    HostLobbyScene(Context& context, std::shared_ptr<HostedMatch> host)
        : LobbyScene(context), host_(std::move(host)) {}

    std::string title() const override {
        return asking() ? tr("A guest asks to join") : tr("Waiting for a guest");
    }

    void draw(Canvas& canvas) const override {
        drawLobby(canvas, tr("The first friend to take the seat has it."), lobby(), *host_);
    }

private:
    using Stage = HostedMatch::Caller::Stage;

    std::optional<LineId> asking() const {
        return host_->hasEnded() ? std::nullopt : host_->firstCaller(Stage::Asking);
    }
    bool canInvite() const { return !asking() && !host_->hasGuest() && !host_->hasEnded(); }

    Lobby lobby() const {
        Lobby lobby{.names = {playerName(host_->plan().name, Side::Blue), ""},
                    .own = Side::Blue,
                    .rules = host_->plan().rules};
        const auto caller = asking() ? asking() : host_->firstCaller(Stage::Admitted);
        if (host_->hasGuest()) {
            lobby.names.red = friendsName(*host_);
            lobby.headline = tr("Waiting for {player}", lobby.names.red);
        } else if (caller) {
            lobby.names.red = playerName(host_->nameOf(*caller), Side::Red);
            lobby.signal = Lobby::Signal::Answered;
            lobby.headline = asking() ? tr("{player} asks to join", lobby.names.red)
                                      : tr("{player} is here", lobby.names.red);
            lobby.news =
                asking()
                    ? tr("They came with no invitation. Let them in only if you expect them.")
                    : tr("They are reading your rules. The battle begins when they take the seat.");
        } else if (host_->places().empty()) {
            lobby.headline = tr("Opening the battle");
        } else {
            lobby.headline = tr("Send this invitation");
            lobby.invitation = host_->invitation();
            lobby.news = host_->isAnnounced() ? tr("On this network, your friend can also pick "
                                                   "this battle from the list under Play a friend.")
                                              : tr("Your friend pastes it under Play a friend.");
        }
        return lobby;
    }

    void layOut() override {
        addBackButton();
        Rect footer = page_.footer;
        const Rect key = footer.cutRight(260, theme::gap);
        Button& copy = addCopyButton(
            key, tr("Copy invitation"), [this] { return host_->invitation(); },
            Button::Look::Primary);
        copy.shownWhen([this] { return canInvite(); }).enabledWhen([this] {
            return !host_->places().empty();
        });
        controls_.focus(&copy);
        addDecisionButtons();
        addMuteButton();
    }

    /// They are away from Copy, so that a click meant for that lets no stranger in.
    void addDecisionButtons() {
        const Rect row = Lobby::keysIn(page_.body);
        const auto isAsked = [this] { return asking().has_value(); };
        addButton("turn-away", row.column(0, 2, theme::gap), {tr("Turn away"), "close"}, [this] {
            host_->decideOn(*asking(), false);
        }).shownWhen(isAsked);
        addButton("let-in", row.column(1, 2, theme::gap),
                  {tr("Let them in"), "check", Button::Look::Primary},
                  [this] { host_->decideOn(*asking(), true); })
            .shownWhen(isAsked);
    }

    void back() override { leaveFor(hostScene); }

    std::shared_ptr<HostedMatch> host_;
};

class GuestLobbyScene final : public LobbyScene {
public:
    GuestLobbyScene(Context& context, std::shared_ptr<JoinedMatch> guest)
        : LobbyScene(context), guest_(std::move(guest)) {}

    std::string title() const override { return tr("Joining a battle"); }

    void draw(Canvas& canvas) const override {
        drawLobby(canvas, tr("The host's rules are shown before you take the seat."), lobby(),
                  *guest_);
    }

private:
    bool canTryAgain() const {
        return guest_->hasEnded() && !guest_->hasRecord() && context_.remote == guest_;
    }

    Lobby lobby() const {
        Lobby lobby{.names = {"", playerName(guest_->name(), Side::Red)}, .own = Side::Red};
        if (const auto& offer = guest_->offer()) {
            lobby.names.blue = playerName(*offer, Side::Blue);
            lobby.rules = offer->rules;
            lobby.signal = guest_->hasRecord() ? Lobby::Signal::Calling : Lobby::Signal::Answered;
            lobby.headline = guest_->hasRecord()
                                 ? tr("Waiting for {player}", lobby.names.blue)
                                 : tr("{player} offers you the seat", lobby.names.blue);
            lobby.news =
                tr("You both deploy at the same time. Each fleet is sealed, and checked when the "
                   "battle ends.");
        } else if (guest_->awaitsConsent()) {
            lobby.headline = tr("Knocking");
            lobby.news = tr("Waiting for the host to let you in.");
        } else {
            const Route& route = guest_->route();
            const std::string place = endpointText(route.endpoints.front());
            lobby.headline = tr("Calling the host");
            lobby.news =
                route.kind == Route::Kind::Broker ? tr("Through the broker {place}", place) : place;
        }
        return lobby;
    }

    void layOut() override {
        addBackButton();
        addMainButton("start", page_.footer.rightPart(260), {}, [this] { start(); })
            .changing([this](Button::Face& face) {
                face = {canTryAgain() ? tr("Try again") : tr("Take the seat"),
                        canTryAgain() ? "rotate" : "forward", Button::Look::Primary};
            })
            .enabledWhen(
                [this] { return canTryAgain() || (guest_->offer() && !guest_->hasRecord()); });
        addMuteButton();
    }

    void start() {
        if (canTryAgain()) return joinMatch(context_, guest_->invitation());
        guest_->sitDown();
    }

    void back() override { leaveFor(joinScene); }

    std::shared_ptr<JoinedMatch> guest_;
};

}  // namespace

std::unique_ptr<Scene> hostLobbyScene(Context& context, std::shared_ptr<HostedMatch> host) {
    return std::make_unique<HostLobbyScene>(context, std::move(host));
}

std::unique_ptr<Scene> guestLobbyScene(Context& context, std::shared_ptr<JoinedMatch> guest) {
    return std::make_unique<GuestLobbyScene>(context, std::move(guest));
}

}  // namespace battleship
