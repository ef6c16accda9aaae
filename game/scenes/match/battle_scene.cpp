#include "game/media/input.hpp"
#include "game/present/input/turn_input.hpp"
#include "game/present/remote/chat_radio.hpp"
#include "game/present/session/playback_driver.hpp"
#include "game/present/wording/link_words.hpp"
#include "game/present/wording/match_words.hpp"
#include "game/scenes/framework/context.hpp"
#include "game/scenes/framework/dialogs.hpp"
#include "game/scenes/framework/full_screen.hpp"
#include "game/scenes/framework/scene_stack.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/battle/battle_show.hpp"
#include "game/view/battle/battle_sounds.hpp"
#include "game/view/battle/log_panel.hpp"
#include "game/view/battle/radio_panel.hpp"
#include "game/view/battle/turn_status.hpp"
#include "game/view/battle/weapon_bar.hpp"
#include "game/view/campaign/hunt_sheet.hpp"
#include "game/view/campaign/orders_panel.hpp"
#include "game/view/widgets/button.hpp"

namespace battleship {
namespace {

class BattleScene final : public FullScreen {
public:
    explicit BattleScene(Context& context)
        : FullScreen(context, Controls::Keys::AfterTab),
          driver_(context.match, context.config, context.remarks,
                  context.match->session().record().turns()) {
        driver_.showFleets(Viewpoint(setup()).fleetsOnShow(driver_.record(), Phase::Battle));
        show_ = std::make_unique<BattleShow>(setup(), context.config.levels, driver_.shown(),
                                             context.settings, context.speaker);
    }

    std::string title() const override {
        if (input_.awaitsOrder()) return callToFire(setup(), input_.player());
        const auto other = setup().remoteSide();
        return other && driver_.hasShownAll()
                   ? tr("Waiting for {player}", playerName(setup(), *other))
                   : tr("Shots in the air");
    }

    /// A briefing takes the place of Blue's radio.
    bool showsChat() const override {
        return setup().seats.red.remote || weapons_.briefing() == WeaponBar::Briefing::None;
    }

    Mood mood() const override {
        return {.music = {.battle = 1, .climax = driver_.shown().tension()},
                .live = true,
                .match = &setup()};
    }

    void reword() override {
        show_->reword(context_.config.levels);
        ordersAsOf_.reset();
        FullScreen::reword();
    }

    bool handle(const Input& input) override {
        using Effect = TurnInput::Effect;
        input_.follow(input, show_->field.boards());
        weapons_.follow(input);
        // With the salvo marked by mouse, Enter would take back the mark under the pointer.
        if (input.confirms() && salvoIsFull() && !input_.cursor().byKeyboard() &&
            input_.hand().weapon() == nullptr && controls_.focused() == nullptr)
            controls_.focus(fireButton_);
        if (controls_.handle(input) && !input.is(Input::Kind::Move)) return true;
        if (input.is('?')) input_.askForHint(context_.analyst);
        if (handleChatKey(input)) return true;

        const Effect effect = input_.handle(input, show_->field.boards());
        playSoundOf(effect);
        const bool choseCell = effect == Effect::Marked || effect == Effect::Refused;
        if (choseCell && input.confirms() && salvoIsFull()) controls_.focus(fireButton_);
        return effect != Effect::Ignored || (input.is(Key::Escape) && Scene::handle(input));
    }

    void update(float seconds) override {
        if (input_.referee().phase() == Phase::Battle && !std::exchange(started_, true))
            context_.speaker.play(Sound::Alarm, 0);
        const ShownBattle& shown = driver_.shown();
        const Side turnBefore = shown.turn;
        const std::vector<Cue> cues = driver_.update(seconds, context_.settings.speed);
        input_.update(seconds);
        const Aim aim{input_.awaitsOrder() ? input_.cursor().cell() : std::nullopt, input_.marked(),
                      input_.hintedCell(), input_.aimedWeapon()};
        show_->update(seconds, context_.settings.speed, cues, shown, aim);
        updatePlaque(seconds);
        updateOrders();
        updateRadios(seconds);
        weapons_.update(seconds);
        if (input_.awaitsOrder() && shown.turn != turnBefore)
            context_.speaker.play(weapons_.hasNewlyReady() ? Sound::Ready : Sound::Ping, 0);
        Scene::update(seconds);

        if (shown.winner || (driver_.record().isOver() && driver_.hasShownAll())) showEnding();
    }

    void draw(Canvas& canvas) const override {
        const PerSide<Nameplate>& nameplates = show_->nameplates();
        const WeaponBar::Briefing briefing = weapons_.briefing();
        show_->draw(canvas, driver_.shown());
        weapons_.draw(canvas);
        drawOrdersStrip(canvas, layout_.frame.orders, orders_);
        if (!advice_.empty() && briefing != WeaponBar::Briefing::Weapon) {
            drawAdvice(canvas, layout_.radios.blue, advice_);
        } else if (briefing == WeaponBar::Briefing::None) {
            radio_.draw(canvas, layout_.radios.blue, Side::Blue, nameplates.blue);
        } else {
            weapons_.drawBriefing(canvas);
        }
        if (setup().hunt) {
            drawHuntScore(canvas, layout_.radios.red, huntTurns_, setup().hunt->par);
        } else {
            radio_.draw(canvas, layout_.radios.red, Side::Red, nameplates.red);
        }
        if (briefing != WeaponBar::Briefing::Weapon)
            drawLog(canvas, layout_.log, driver_.shown(), nameplates, context_.settings.notation);
        drawTargetReadout(canvas, layout_.sight, input_, context_.settings.notation);
        controls_.draw(canvas);
        show_->field.drawFlights(canvas);
    }

private:
    void layOut() override {
        layout_ = {page_.screen, setup().rules->hasWeapons(), setup().isMission()};
        show_->moveTo(layout_.frame);
        weapons_.addCards(controls_, [this](const Weapon& weapon) {
            playSoundOf(input_.toggle(weapon));
            controls_.focus(nullptr);
        });
        if (input_.isSalvo()) addFireButton();
        if (setup().remoteSide()) {
            addChatButton(layout_.hint, {});
        } else {
            addHintButton();
        }
        addButton("pause", page_.pause, {"", "pause"}, [this] {
            back();
        }).withTip(tr("Pause (Esc)"));
        addMuteButton();
        updatePlaque(0);
        updateOrders();
    }

    void addHintButton() {
        addButton("hint", layout_.hint, {tr("Hint")}, [this] { offerHint(); })
            .enabledWhen([this] { return input_.leftToMark() > 0; })
            .withTip(
                rankIsAtStake()
                    ? tr("Light the likeliest cell, at the cost of this match's rank (the ? key)")
                    : tr("Light the likeliest cell (the ? key)"));
    }

    void showEnding() {
        const ShownBattle& shown = driver_.shown();
        context_.stack.reset(
            context_.remote ? proofScene(context_, shown, std::move(show_))
                            : gameOverScene(context_, driver_.record(), shown, std::move(show_)),
            SceneStack::Entrance::Cut);
    }

    void updateRadios(float seconds) {
        const PerSide<Remark>& crews = driver_.shown().radio;
        if (const NetworkMatch* remote = context_.remote.get()) {
            radio_.update(seconds,
                          chatRadio_.update(seconds, remote->chat(), remote->ownSide(), crews));
            return;
        }
        const PerSide<bool> spoke = radio_.update(seconds, crews);
        if (const auto own = Viewpoint(setup()).ownSide(); own && spoke[opponent(*own)])
            context_.speaker.play(Sound::Typing, panAt(layout_.radios[opponent(*own)].centre()));
    }

    /// They change only as a move lands or the turn passes, so they give nothing away early.
    void updateOrders() {
        const std::pair now(driver_.landed(), driver_.shown().turn);
        if (!setup().isTask() || std::exchange(ordersAsOf_, now) == now) return;
        if (setup().hunt) {
            huntTurns_ = driver_.record().blueTurnsAfter(now.first);
            return;
        }
        orders_ = ordersAfter(driver_.record(), now.first);
        advice_ = adviceInBattle(context_.config.campaign, setup(), driver_.shown());
    }

    void updatePlaque(float seconds) {
        show_->plaque.update(seconds, plaqueForPlayer(driver_, input_, layout_.frame.stacked));
    }

    void back() override {
        // The pause screen goes by what has been shown, or it would give away a shell in the air.
        const Side side = input_.player();
        std::function<void()> giveUp;
        if (input_.referee().phase() != Phase::Deployment)
            giveUp = [this, side] { surrender(side); };
        open(pauseScene(context_, setup(), side, giveUp));
    }

    void surrender(Side side) {
        input_.surrender(side);
        const NetworkMatch* remote = context_.remote.get();
        if (remote != nullptr && remote->link() != NetworkMatch::Link::Up &&
            !driver_.record().isOver())
            context_.notices.post(
                tr("Your surrender takes effect when {player} hears of it.", friendsName(*remote)));
    }

    void playSoundOf(TurnInput::Effect effect) {
        using Effect = TurnInput::Effect;
        if (effect == Effect::Armed) context_.speaker.play(Sound::Arm, 0);
        if (effect == Effect::Marked) context_.speaker.play(Sound::Click, 0);
        if (effect == Effect::Refused) context_.speaker.play(Sound::Refusal, 0);
    }

    void addFireButton() {
        fireButton_ =
            &addButton("fire", layout_.sight, {"", "crosshair", Button::Look::Primary}, [this] {
                input_.fire();
                controls_.focus(nullptr);
            });
        fireButton_->changing([this](Button::Face& face) {
            face.label = input_.leftToMark() > 0 ? tr("Mark {left} more", input_.leftToMark())
                                                 : tr("Fire salvo");
        });
        fireButton_->enabledWhen([this] { return salvoIsFull(); });
    }

    /// The button sits beside the guns, so a slip of the mouse must not cost a rank.
    void offerHint() {
        const auto ask = [this] { input_.askForHint(context_.analyst); };
        if (!rankIsAtStake() || input_.awaitsHint()) return ask();
        confirm(context_, tr("Take a hint?"),
                setup().hunt ? tr("Your result will say that you took one.")
                             : tr("A win with a hint earns no rank. After the first, hints are "
                                  "free for this match."),
                tr("Show me"), ask);
    }

    bool salvoIsFull() const {
        return input_.isSalvo() && input_.awaitsOrder() && input_.leftToMark() == 0;
    }

    const Setup& setup() const { return driver_.record().setup; }
    bool rankIsAtStake() const { return setup().challenger() && driver_.record().canEarnRank(); }

    PlaybackDriver driver_;
    layout::Battle layout_{stage, false};
    TurnInput input_{driver_, context_.settings};
    std::unique_ptr<BattleShow> show_;
    RadioPanel radio_;
    ChatRadio chatRadio_;
    WeaponBar weapons_{layout_, driver_.shown(), input_};
    Button* fireButton_ = nullptr;
    std::optional<std::pair<std::size_t, Side>> ordersAsOf_;
    std::vector<OrderLine> orders_;
    std::string advice_;
    int huntTurns_ = 0;
    bool started_ = false;
};

}  // namespace

std::unique_ptr<Scene> battleScene(Context& context) {
    return std::make_unique<BattleScene>(context);
}

}  // namespace battleship
