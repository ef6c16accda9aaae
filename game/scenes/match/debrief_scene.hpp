#pragma once

#include <atomic>
#include <future>
#include <memory>
#include <optional>

#include "engine/analysis/debrief.hpp"
#include "game/scenes/shell/scene.hpp"
#include "game/view/analysis/debrief_view.hpp"

namespace battleship {

/// Goes over a finished match shot by shot, on the board as it stood.
class DebriefScene final : public Scene {
public:
    DebriefScene(Context& context, Record record);

    std::string title() const override { return tr("Debrief"); }
    Mood mood() const override { return Mood::forReading(); }
    bool handle(const Input& input) override;
    void update(float seconds) override;
    void draw(Canvas& canvas) const override;

private:
    void addWidgets();
    const Debrief& debrief() const { return (*debriefs_)[side_]; }

    Record record_;
    DebriefView view_{record_, context_.settings};
    /// The job holds this only weakly, and stops when the scene has gone.
    std::shared_ptr<std::atomic<std::size_t>> turnsJudged_ =
        std::make_shared<std::atomic<std::size_t>>(0);
    std::future<PerSide<Debrief>> coming_;
    std::optional<PerSide<Debrief>> debriefs_;

    Side side_ = Side::Blue;
    std::size_t place_ = 0;
    Widget* chart_ = nullptr;

    std::optional<Vec2> pointer_;
};

}  // namespace battleship
