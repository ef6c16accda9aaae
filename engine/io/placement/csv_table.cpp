#include "engine/io/placement/csv_table.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "engine/text/unicode.hpp"

namespace battleship {
namespace {

constexpr std::string_view commonSeparators = ",;\t|";

std::string_view withoutWrapping(std::string_view field) {
    constexpr std::string_view wrapping = " \t\n\"',;";
    field.remove_prefix(std::min(field.find_first_not_of(wrapping), field.size()));
    return field.substr(0, field.find_last_not_of(wrapping) + 1);
}

/// The offset just past the quotation that the text starts with, or 0 if there is none.
std::size_t endOfQuotation(std::string_view text) {
    const std::size_t opening = text.find_first_not_of(' ');
    if (opening == std::string_view::npos || text[opening] != '"') return 0;
    std::size_t closing = text.find('"', opening + 1);
    while (closing != std::string_view::npos && text.substr(closing).starts_with("\"\"")) {
        closing = text.find('"', closing + 2);
    }
    return closing == std::string_view::npos ? 0 : closing + 1;
}

/// Quotes shield separators and line breaks only where they enclose the whole field.
std::size_t endOfField(std::string_view text, std::string_view enders) {
    const auto nextEnder = [&](std::size_t from) {
        return std::min(text.find_first_of(enders, from), text.size());
    };
    const std::size_t quoted = endOfQuotation(text);
    const std::size_t end = nextEnder(quoted);
    const bool enclosesField = trimmed(text.substr(quoted, end - quoted)).empty();
    return enclosesField ? end : nextEnder(0);
}

/// Takes one row, with its line feed, from the front of the text.
std::vector<std::string> takeFields(std::string_view& text, std::string_view separators) {
    const std::string enders = std::string(separators) + '\n';
    std::vector<std::string> fields;
    for (bool rowGoesOn = true; rowGoesOn;) {
        const std::size_t end = endOfField(text, enders);
        fields.emplace_back(withoutWrapping(text.substr(0, end)));
        rowGoesOn = end < text.size() && text[end] != '\n';
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return fields;
}

/// A spreadsheet that expects another separator puts a whole line into one field.
void splitLoneField(CsvRow& row, std::string_view field) {
    const bool isWholeLine = field.find_first_of(commonSeparators) != std::string_view::npos &&
                             field.find('\n') == std::string_view::npos;
    if (isWholeLine) row.fields = takeFields(field, commonSeparators);
}

}  // namespace

std::vector<std::string> CsvRow::filledFields() const {
    std::vector<std::string> filled = fields;
    std::erase(filled, "");
    return filled;
}

std::string possibleSeparators(std::string_view text) {
    constexpr std::string_view announcement = "sep=";
    const std::string firstLine = lowerCase(withoutWrapping(text.substr(0, text.find('\n'))));
    const std::string named =
        firstLine.starts_with(announcement) ? firstLine.substr(announcement.size(), 1) : "";
    return named + std::string(commonSeparators);
}

CsvTable splitCsv(std::string_view text, char separator) {
    CsvTable table;
    for (int line = 1; !text.empty();) {
        const std::string_view before = text;
        CsvRow row{line, takeFields(text, {&separator, 1})};
        const std::string_view taken = before.substr(0, before.size() - text.size());
        line += static_cast<int>(std::ranges::count(taken, '\n'));

        const std::vector<std::string> filled = row.filledFields();
        if (filled.size() == 1) splitLoneField(row, filled.front());
        if (!filled.empty()) table.push_back(std::move(row));
    }
    return table;
}

}  // namespace battleship
