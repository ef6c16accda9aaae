#include <algorithm>
#include <memory>
#include <string>

#include "game/language/translation.hpp"
#include "game/present/timing/animation_clock.hpp"
#include "game/present/wording/radio.hpp"
#include "game/present/wording/tournament_words.hpp"
#include "game/scenes/framework/flow.hpp"
#include "game/scenes/framework/full_screen.hpp"
#include "game/scenes/framework/scene_stack.hpp"
#include "game/scenes/screens.hpp"
#include "game/view/battle/radio_panel.hpp"
#include "game/view/paint/chrome.hpp"
#include "game/view/tournament/bunting.hpp"
#include "game/view/tournament/champion_page.hpp"

namespace battleship {
namespace {

constexpr float fanfareSeconds = 7;

class ChampionScene final : public FullScreen {
public:
    explicit ChampionScene(Context& context) : FullScreen(context) {
        remarks_[side_] =
            Radio(context.config, context.remarks, final_).onEnd(side_)[side_].value_or(Remark{});
        context.speaker.play(Sound::Champion, 0);
    }

    std::string title() const override { return tr("Champion"); }
    Mood mood() const override {
        return {.music = {.menu = age_ < fanfareSeconds ? 0 : 0.7F},
                .light = theme::white.dimmed(0.55F)};
    }

    void update(float seconds) override {
        age_ = std::min(age_ + seconds, fanfareSeconds);
        if (!context_.settings.reducedMotion) sway_.advance(seconds);
        radio_.update(seconds, remarks_);
        Scene::update(seconds);
    }

    void draw(Canvas& canvas) const override {
        const float age = context_.settings.reducedMotion ? fanfareSeconds : age_;
        drawBunting(canvas, page_.betweenRails().topPart(70).moved({0, -6}), sway_.seconds());
        drawChampionPage(canvas, layout_, bracket_, age, sway_.seconds());
        {
            const Canvas::Layer laid(canvas, progress(age, 1.6F, 2.1F));
            radio_.draw(canvas, layout_.radio, side_, nameplate_);
        }
        drawRail(canvas, page_.bottomRail);
        drawScreenTitle(canvas, page_, title(), termsOf(bracket_));
        controls_.draw(canvas);
    }

private:
    void back() override { context_.stack.reset(bracketScene(context_)); }

    void layOut() override {
        layout_ = layout::Champion(page_.body);
        addBackButton(tr("Bracket"));
        Rect footer = page_.footer;
        addMainButton("again", footer.cutRight(280, theme::gap), {tr("New tournament"), "trophy"},
                      [this] {
                          closeMatch(context_);
                          context_.stack.reset(matchSetupScene(context_, std::nullopt));
                      });
        addButton("menu", footer.cutRight(160), {tr("Menu")}, [this] { showMenu(context_); });
        addMuteButton();
    }

    Tournament bracket_ = context_.tournament->bracket();
    Setup final_ = bracket_.setupOf(bracket_.finalTie(), 0);
    Side side_ = bracket_.winnerOf(bracket_.finalTie()).value();
    Nameplate nameplate_{context_.config.levels, final_, side_};
    PerSide<Remark> remarks_;
    RadioPanel radio_;
    layout::Champion layout_{stage};
    AnimationClock sway_;
    float age_ = 0;
};

}  // namespace

std::unique_ptr<Scene> championScene(Context& context) {
    return std::make_unique<ChampionScene>(context);
}

}  // namespace battleship
