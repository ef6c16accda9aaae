#pragma once

#include <memory>
#include <string>

#include "game/present/session/series.hpp"
#include "game/scenes/shell/scene.hpp"
#include "game/view/battle/battle_show.hpp"

namespace battleship {

/// The boards draw apart, with both fleets revealed, and the verdict rises between them.
class GameOverScene final : public Scene {
public:
    /// `kept` says that a match between computers is already among the replays.
    GameOverScene(Context& context, Record record, ShownBattle shown,
                  std::unique_ptr<BattleShow> show, Series series = {}, bool kept = false);

    std::string title() const override { return headline_; }
    Mood mood() const override;
    bool handle(const Input& input) override;
    void update(float seconds) override;
    void draw(Canvas& canvas) const override;

private:
    void back() override;

    Record record_;
    ShownBattle shown_;
    std::unique_ptr<BattleShow> show_;
    PerSide<Rect> boardsAtFirst_;
    Series series_;
    bool kept_;
    Viewpoint viewpoint_{record_.setup};
    Side winner_;
    /// The only person here has lost.
    bool defeat_;
    std::string headline_;
    float age_ = 0;
};

}  // namespace battleship
