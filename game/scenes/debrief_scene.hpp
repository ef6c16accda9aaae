#pragma once

#include <atomic>
#include <future>
#include <memory>
#include <optional>

#include "engine/duel/debrief.hpp"
#include "game/present/animation_clock.hpp"
#include "game/scenes/scene.hpp"
#include "game/view/ocean/ocean_view.hpp"

namespace battleship {

/// Goes over a finished match shot by shot, on the board as it stood.
class DebriefScene final : public Scene {
public:
    DebriefScene(Context& context, Record record);

    std::string title() const override { return "Debrief"; }
    Mood mood() const override { return {.light = theme::white.dimmed(0.8F)}; }
    bool handle(const Input& input) override;
    void update(float seconds) override;
    void draw(Canvas& canvas) const override;

private:
    void addWidgets();
    const Debrief& debrief() const { return (*debriefs_)[side_]; }
    const JudgedShot* selected() const;
    void drawBoard(Canvas& canvas) const;
    void drawScores(Canvas& canvas) const;
    void drawShot(Canvas& canvas, const JudgedShot& judged) const;

    Record record_;
    BoardLayout board_;
    /// The job holds this only weakly, and stops when the scene has gone.
    std::shared_ptr<std::atomic<std::size_t>> turnsJudged_ =
        std::make_shared<std::atomic<std::size_t>>(0);
    std::future<PerSide<Debrief>> coming_;
    std::optional<PerSide<Debrief>> debriefs_;

    Side side_ = Side::Blue;
    std::size_t place_ = 0;
    Widget* chart_ = nullptr;
    const JudgedShot* onShow_ = nullptr;
    std::optional<ShownOcean> ocean_;
    std::optional<OceanView> view_;
    std::optional<Vec2> pointer_;
    AnimationClock time_;
};

}  // namespace battleship
