#pragma once

#include <memory>
#include <string>

#include "game/scenes/framework/full_screen.hpp"
#include "game/view/battle/battle_show.hpp"
#include "game/view/battle/verdict.hpp"

namespace battleship {

/// What every match ends on: the boards draw apart, and the verdict rises between them.
class EndingScene : public FullScreen {
public:
    EndingScene(Context& context, Record record, ShownBattle shown,
                std::unique_ptr<BattleShow> show);

    Mood mood() const override;
    bool handle(const Input& input) override;
    void update(float seconds) override;

protected:
    static constexpr float partingSeconds = 0.7F;

    /// The only person here has lost.
    bool isDefeat() const {
        return record_.winner() && viewpoint_.ownSide() == opponent(*record_.winner());
    }
    /// How long the verdict has been rising, and how far the plate under it has faded in.
    float entrance() const { return age_ - partingSeconds / 2; }
    float plateArrival() const {
        return progress(age_, partingSeconds * 0.8F, partingSeconds + 0.2F);
    }

    void layOutFrame(bool withConsole);
    void addDebriefButton();
    void addReplayButton();
    void drawFrame(Canvas& canvas) const;
    Verdict verdict(const std::string& remark) const;
    void drawCountedTallies(Canvas& canvas, const std::string& heading = "") const;
    /// Cuts the room for it off the crest.
    static Rect placeForScore(Rect& crest) {
        return crest.cutBottom(54, theme::tight).inset(theme::tight, 1);
    }

    Record record_;
    const Setup& setup_ = record_.setup;
    Viewpoint viewpoint_{setup_};
    ShownBattle shown_;
    std::unique_ptr<BattleShow> show_;
    layout::GameOver layout_{stage, false};
    float age_ = 0;

private:
    void moveBoards();

    layout::BattleFrame frameAtFirst_ = show_->frame();
};

}  // namespace battleship
