#include "game/present/wording/link_words.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/present/wording/proof_words.hpp"
#include "game/scenes/framework/flow.hpp"
#include "game/scenes/match/ending_scene.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/friends/proof_slip.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/paint/sprites.hpp"

namespace battleship {
namespace {

class ProofScene final : public EndingScene {
public:
    ProofScene(Context& context, ShownBattle shown, std::unique_ptr<BattleShow> show)
        : EndingScene(context, context.match->session().record(), std::move(shown),
                      std::move(show)) {
        showFindings();
    }

    std::string title() const override { return networkVerdictOn(record_); }
    bool showsLinkTrouble() const override { return true; }

    bool handle(const Input& input) override {
        return handleChatKey(input) || EndingScene::handle(input);
    }

    void update(float seconds) override {
        if (latest().proof->findings != record_.proof->findings) {
            record_ = latest();
            showFindings();
        }
        sinceFindings_ += seconds;
        EndingScene::update(seconds);
        if (rematchHasBegun() && remote_->isDrawn()) followSitting(context_);
    }

    void draw(Canvas& canvas) const override {
        drawFrame(canvas);
        const Verdict said = verdict(remark());
        Rect crest = layout_.crest;
        const Rect score = placeForScore(crest);
        drawVerdict(canvas, layout_.frame.plaque, said, entrance());
        if (record_.winner()) drawVictorsCrest(canvas, crest, said, entrance());

        const Canvas::Layer arriving(canvas, plateArrival());
        if (!record_.winner())
            drawIcon(canvas, "hourglass", crest.centre(), 0.6F * std::min(crest.height, 120.0F),
                     theme::mist);
        ringLies(canvas, *record_.proof, show_->field.boards());
        drawScore(canvas, score, record_.rematch());
        drawPanel(canvas, layout_.plate);
        drawCountedTallies(canvas);
        drawProofSlip(canvas, slip_, record_, context_.settings.notation, linkNews(),
                      std::min(sinceFindings_, age_ - partingSeconds));
        controls_.draw(canvas);
    }

private:
    const Record& latest() const { return match_->session().record(); }
    bool wantsRematch(Side side) const { return latest().sitting->wantsRematch[side]; }
    bool rematchHasBegun() const { return remote_->session().get() != &match_->session(); }
    std::string otherName() const { return playerName(setup_, other_); }

    void showFindings() {
        PerSide<Fleet> fleets = record_.fleets;
        for (const Side side : bothSides) {
            // A ship under a peg that says "miss" shows the lie best.
            if (record_.proof->findings[side].move > 0) fleets[side] = record_.claimedFleet(side);
        }
        shown_.showFleets(fleets);
        sinceFindings_ = 0;
        if (record_.winner() && !std::exchange(sounded_, true))
            context_.speaker.play(isDefeat() ? Sound::Defeat : Sound::Victory, 0);
    }

    std::string remark() const {
        const PerSide<Finding>& findings = record_.proof->findings;
        if (findings[other_].isLie())
            return tr("{player} is caught cheating, and forfeits the match.", otherName());
        if (findings[opponent(other_)].isLie())
            return tr("Your fleet does not bear out what your game said of it.");
        if (!record_.winner())
            return tr("{player} wins only by proving that they played fair.", otherName());
        return closingRemark(record_, {}, shown_.radio, context_.config.levels);
    }

    std::string linkNews() const {
        const bool unproven = record_.proof->findings[other_].kind == Finding::Kind::Unproven;
        const bool away = remote_->link() != NetworkMatch::Link::Up;
        if (unproven && !remote_->hasEnded())
            return away ? tr("The link is down. The proof can still come, now or through Continue.")
                        : tr("Waiting for the proof.");
        if (remote_->link() == NetworkMatch::Link::FriendLeft)
            return tr("{player} has left.", otherName());
        if (away || !remote_->isSaved()) return linkTrouble(*remote_);
        return wantsRematch(other_) ? tr("{player} wants a rematch.", otherName()) : "";
    }

    void addRematchButton() {
        addMainButton("rematch", layout_.rematch, {}, [this] { remote_->askForRematch(); })
            .changing([this](Button::Face& face) {
                if (wantsRematch(opponent(other_))) {
                    face = {remote_->hasEnded() ? tr("No rematch") : tr("Rematch asked for"),
                            "hourglass"};
                } else {
                    face = {wantsRematch(other_) ? tr("Accept the rematch") : tr("Rematch"),
                            "rotate", Button::Look::Primary};
                }
            })
            .enabledWhen([this] {
                return record_.proof->isVerified() && !wantsRematch(opponent(other_)) &&
                       !remote_->hasEnded();
            });
    }

    void layOut() override {
        layOutFrame(true);
        addRematchButton();
        addDebriefButton();
        addReplayButton();
        addButton("menu", layout_.menu, {tr("Menu"), "back"}, [this] { back(); });
        slip_ = layout_.honours;
        addChatButton(slip_.cutRight(130, theme::gap));
        addMuteButton();
    }

    void back() override { showMenu(context_); }

    std::shared_ptr<NetworkMatch> remote_ = context_.remote;
    std::shared_ptr<LiveMatch> match_ = context_.match;
    Side other_ = setup_.remoteSide().value();
    Rect slip_;
    float sinceFindings_ = 0;
    bool sounded_ = false;
};

}  // namespace

std::unique_ptr<Scene> proofScene(Context& context, ShownBattle shown,
                                  std::unique_ptr<BattleShow> show) {
    return std::make_unique<ProofScene>(context, std::move(shown), std::move(show));
}

}  // namespace battleship
