#include "game/present/wording/date_words.hpp"

#include <array>
#include <ctime>
#include <iomanip>
#include <sstream>

#include <fmt/chrono.h>

#include "engine/io/system.hpp"
#include "game/language/translation.hpp"

namespace battleship {
namespace {

std::chrono::year_month_day dayOf(const std::tm& moment) {
    return std::chrono::year(moment.tm_year + 1900) / (moment.tm_mon + 1) / moment.tm_mday;
}

Phrase weekdayName(std::chrono::weekday day) {
    return std::array{phrase("Sunday"),   phrase("Monday"), phrase("Tuesday"), phrase("Wednesday"),
                      phrase("Thursday"), phrase("Friday"), phrase("Saturday")}[day.c_encoding()];
}

/// Each month has a whole phrase, since many languages change its name after a number.
Phrase dayAndMonth(std::chrono::year_month_day date) {
    const auto number = static_cast<unsigned>(date.day());
    const std::string day = number == 1 ? trIn("first of the month", "1") : std::to_string(number);
    return std::array{
        phrase("{day} January", day), phrase("{day} February", day), phrase("{day} March", day),
        phrase("{day} April", day),   phrase("{day} May", day),      phrase("{day} June", day),
        phrase("{day} July", day),    phrase("{day} August", day),   phrase("{day} September", day),
        phrase("{day} October", day), phrase("{day} November", day), phrase("{day} December", day)}
        [static_cast<unsigned>(date.month()) - 1];
}

}  // namespace

std::chrono::year_month_day localToday() {
    return dayOf(localTime(std::time(nullptr)));
}

std::string dateInWords(const std::string& stored, std::chrono::year_month_day today) {
    std::tm moment{};
    std::istringstream text(stored);
    if (!(text >> std::get_time(&moment, "%Y-%m-%d %H:%M")) || !dayOf(moment).ok()) return stored;

    const std::chrono::year_month_day day = dayOf(moment);
    const auto daysAgo = (std::chrono::sys_days(today) - std::chrono::sys_days(day)).count();
    const std::string time = fmt::format("{:%H:%M}", moment);
    if (daysAgo == 0) return tr("today at {time}", time);
    if (daysAgo == 1) return tr("yesterday at {time}", time);
    if (daysAgo > 1 && daysAgo < 7) return weekdayInWords(std::chrono::weekday(day));
    if (day.year() == today.year()) return dayInWords(day);
    return tr("{date} {year}", dayAndMonth(day), static_cast<int>(day.year()));
}

std::string dayInWords(std::chrono::year_month_day day) {
    return tr(dayAndMonth(day));
}

std::string monthInWords(std::chrono::year_month month) {
    const int year = static_cast<int>(month.year());
    return tr(std::array{
        phrase("January {year}", year), phrase("February {year}", year),
        phrase("March {year}", year), phrase("April {year}", year), phrase("May {year}", year),
        phrase("June {year}", year), phrase("July {year}", year), phrase("August {year}", year),
        phrase("September {year}", year), phrase("October {year}", year),
        phrase("November {year}", year),
        phrase("December {year}", year)}[static_cast<unsigned>(month.month()) - 1]);
}

std::string weekdayHeading(std::chrono::weekday day) {
    return std::array{trIn("calendar", "Sunday"),   trIn("calendar", "Monday"),
                      trIn("calendar", "Tuesday"),  trIn("calendar", "Wednesday"),
                      trIn("calendar", "Thursday"), trIn("calendar", "Friday"),
                      trIn("calendar", "Saturday")}[day.c_encoding()];
}

std::string weekdayInWords(std::chrono::weekday day) {
    return tr(weekdayName(day));
}

}  // namespace battleship
