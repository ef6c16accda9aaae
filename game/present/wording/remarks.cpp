#include "game/present/wording/remarks.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "engine/rules/tally.hpp"
#include "game/language/translation.hpp"

namespace battleship {
namespace {

constexpr int hitsInAStreak = 3;

}  // namespace

Remarks::Remarks(Messages messages, Seed matchSeed)
    : messages_(std::move(messages)), random_(deriveSeed(matchSeed, Stream::Remarks)) {}

std::string Remarks::on(Occasion occasion) {
    std::vector<std::string> choices = messages_.at(occasion);
    for (const std::string& recent : {last_, lastOn_[occasion]}) {
        std::vector<std::string> others = choices;
        std::erase(others, recent);
        if (!others.empty()) choices = others;
    }
    last_ = random_.pick(choices);
    lastOn_[occasion] = last_;
    return trConfig(last_);
}

std::string Remarks::onLatestShot(const Observation& seen) {
    const Shot& shot = seen.shots().back();
    if (shot.sunk) return on(Occasion::Sinking);
    if (!shot.struck()) return on(Occasion::Miss);
    return on(tally(seen).streak % hitsInAStreak == 0 ? Occasion::Streak : Occasion::Hit);
}

std::string Remarks::onVolley(std::span<const Shot> shots) {
    const Shot& best = *std::ranges::max_element(shots, {}, &Shot::outcome);
    if (best.sunk) return on(Occasion::Sinking);
    return on(best.struck() ? Occasion::Hit : Occasion::Miss);
}

}  // namespace battleship
