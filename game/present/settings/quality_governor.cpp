#include "game/present/settings/quality_governor.hpp"

namespace battleship {
namespace {

constexpr float slowFrameSeconds = 0.025F;
constexpr float trialSeconds = 1.5F;
constexpr int fewestFramesInATrial = 8;

}  // namespace

void QualityGovernor::noteFrame(float seconds) {
    ++frames_;
    if (seconds > slowFrameSeconds) ++slowFrames_;
    elapsed_ += seconds;
    if (elapsed_ < trialSeconds || frames_ < fewestFramesInATrial) return;
    if (slowFrames_ * 2 > frames_)
        sustainable_ = sustainable_ == Quality::High ? Quality::Medium : Quality::Low;
    frames_ = slowFrames_ = 0;
    elapsed_ = 0;
}

}  // namespace battleship
