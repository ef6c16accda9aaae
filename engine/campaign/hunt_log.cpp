#include "engine/campaign/hunt_log.hpp"

#include <algorithm>

namespace battleship {

HuntResult HuntResult::of(const Record& record) {
    HuntResult result{.par = record.setup.hunt.value().par, .hinted = record.hinted};
    if (record.winner() != Side::Blue) return result;
    for (const Move& move : record.log) {
        if (move.answer.shots.empty()) continue;
        result.trace += marks[static_cast<std::size_t>(move.answer.bestOutcome())];
    }
    result.turns = static_cast<int>(result.trace.size());
    return result;
}

const HuntResult* HuntLog::on(Day day) const {
    const auto found = results.find(day);
    return found != results.end() ? &found->second : nullptr;
}

int HuntLog::streakOn(Day today) const {
    constexpr std::chrono::days oneDay(1);
    int streak = 0;
    for (Day day = on(today) != nullptr ? today : today - oneDay;
         on(day) != nullptr && on(day)->finished(); day -= oneDay)
        ++streak;
    return streak;
}

int HuntLog::longestStreak() const {
    int longest = 0;
    int streak = 0;
    for (const auto& [day, result] : results) {
        if (on(day - std::chrono::days(1)) == nullptr) streak = 0;
        streak = result.finished() ? streak + 1 : 0;
        longest = std::max(longest, streak);
    }
    return longest;
}

}  // namespace battleship
