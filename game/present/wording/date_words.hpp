#pragma once

#include <chrono>
#include <string>

namespace battleship {

/// By this machine's clock and time zone.
std::chrono::year_month_day localToday();

/// A record's date as a person would say it: "today at 15:05", "yesterday at 09:30", "Tuesday",
/// "3 March" or "3 March 2025". What is no such date is given as it is.
std::string dateInWords(const std::string& stored, std::chrono::year_month_day today);

/// "3 March", "March 2027" and "Tuesday".
std::string dayInWords(std::chrono::year_month_day day);
std::string monthInWords(std::chrono::year_month month);
std::string weekdayInWords(std::chrono::weekday day);
/// Over a column of the calendar.
std::string weekdayHeading(std::chrono::weekday day);

}  // namespace battleship
