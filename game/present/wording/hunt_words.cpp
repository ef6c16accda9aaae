#include "game/present/wording/hunt_words.hpp"

#include <array>
#include <cstdlib>

#include "engine/campaign/daily_hunt.hpp"
#include "game/language/translation.hpp"

namespace battleship {
namespace {

std::string againstPar(int turns, int par) {
    if (turns == par) return tr("level with par");
    return turns < par ? tr("{turns} under par", par - turns) : tr("{turns} over par", turns - par);
}

}  // namespace

std::string parDifference(const HuntResult& result) {
    const int over = result.turns - result.par;
    return over == 0 ? tr("Par") : (over < 0 ? "−" : "+") + std::to_string(std::abs(over));
}

std::string huntResultInWords(const HuntResult& result) {
    if (!result.finished()) return tr("Not finished");
    const std::string words = trPlural("{count} turn, {standing}", "{count} turns, {standing}",
                                       result.turns, againstPar(result.turns, result.par));
    return result.hinted ? tr("{label}, with a hint", words) : words;
}

std::string streakInWords(int days) {
    return trPlural("A streak of {count} day", "A streak of {count} days", days);
}

std::string whyPractice(Day day, Day today, const HuntLog& hunts) {
    if (day > today)
        return tr("This hunt's day has not come. It is practice, and will not count on the day.");
    if (hunts.on(day) != nullptr) return tr("Only the first try counts, so another is practice.");
    return day < today ? tr("This hunt's day has passed, so it is practice.") : "";
}

std::string textToShare(Day day, const HuntResult& result, int streak, bool practice) {
    constexpr std::size_t turnsInALine = 10;
    constexpr std::array squares{"🟦", "🟧", "🟥"};
    std::string text = (practice ? tr("Battleship daily hunt, {date} (practice)", dayName(day))
                                 : tr("Battleship daily hunt, {date}", dayName(day))) +
                       '\n' + huntResultInWords(result);
    for (std::size_t turn = 0; turn < result.trace.size(); ++turn) {
        if (turn % turnsInALine == 0) text += '\n';
        text += squares[HuntResult::marks.find(result.trace[turn])];
    }
    return streak > 1 && !practice ? text + '\n' + streakInWords(streak) : text;
}

}  // namespace battleship
