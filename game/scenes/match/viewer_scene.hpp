#pragma once

#include <memory>
#include <optional>
#include <string>

#include "game/present/session/live_analysis.hpp"
#include "game/present/session/playback_driver.hpp"
#include "game/present/session/series.hpp"
#include "game/scenes/shell/scene.hpp"
#include "game/view/battle/battle_show.hpp"

namespace battleship {

/// Shows a match and the thinking behind it: two computers as they fight, or a finished record.
class ViewerScene final : public Scene {
public:
    ViewerScene(Context& context, std::shared_ptr<LiveMatch> match, Series series = {});
    ViewerScene(Context& context, const Record& record)
        : ViewerScene(context, std::make_shared<LiveMatch>(record, context.worker)) {}

    std::string title() const override { return live_ ? tr("Spectating") : tr("Replay"); }
    Mood mood() const override;
    bool handle(const Input& input) override;
    void update(float seconds) override;
    void draw(Canvas& canvas) const override;

private:
    void back() override;
    void addTransport();
    void addOptions();
    void togglePause();
    void step(int direction);
    void seek(std::size_t turnCount);
    void endLiveMatch();
    void showFleets();

    bool live_;
    Series series_;
    PlaybackDriver driver_;
    LiveAnalysis analysis_;
    std::unique_ptr<BattleShow> show_;
    std::optional<Vec2> pointer_;
    std::string commentary_;
    std::size_t commentedOn_ = 0;
    bool paused_ = false;

    float endedFor_ = 0;
};

}  // namespace battleship
