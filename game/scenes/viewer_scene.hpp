#pragma once

#include <memory>
#include <optional>
#include <string>

#include "game/present/insight.hpp"
#include "game/present/series.hpp"
#include "game/present/viewing.hpp"
#include "game/scenes/scene.hpp"
#include "game/view/battle_show.hpp"

namespace battleship {

/// Shows a match and the thinking behind it: two computers as they fight, or a finished record.
class ViewerScene final : public Scene {
public:
    ViewerScene(Context& context, const Record& record, Series series = {});

    std::string title() const override { return live_ ? "Spectating" : "Replay"; }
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
    TurnPlaque::Content plaqueContent() const;

    bool live_;
    Series series_;
    Viewing viewing_;
    Insight insight_;
    std::unique_ptr<BattleShow> show_;
    std::optional<Vec2> pointer_;
    std::string commentary_;
    std::size_t commentedOn_ = 0;
    bool paused_ = false;

    float endedFor_ = 0;
};

}  // namespace battleship
