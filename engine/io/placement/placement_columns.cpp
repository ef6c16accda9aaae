#include "engine/io/placement/placement_columns.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

namespace battleship {
namespace {

using FieldTest = std::function<bool(std::string_view)>;
using Headings = std::vector<std::string_view>;

/// Hands out each column of a table at most once.
class ColumnPicker {
public:
    ColumnPicker(const std::vector<std::string>& header, const CsvTable& rows)
        : header_(header), rows_(rows) {}

    /// The column with the likeliest heading, else the leftmost, of those that suit.
    std::optional<std::size_t> pick(const FieldTest& suits, const Headings& likeliestFirst) {
        const std::vector<std::size_t> candidates = columnsThat(suits);
        if (candidates.empty()) return std::nullopt;
        for (const std::string_view heading : likeliestFirst) {
            for (const std::size_t column : candidates) {
                if (isHeaded(column, heading)) return take(column);
            }
        }
        return take(candidates.front());
    }

    /// For a part that no row has right: its faults should quote what was written for it.
    std::size_t pickFirstLeft() {
        const auto anything = [](std::string_view) { return true; };
        return pick(anything, {}).value_or(std::string::npos);
    }

private:
    /// Half as good as the best will do, lest one typo turn start cells over for end cells.
    std::vector<std::size_t> columnsThat(const FieldTest& suits) const {
        std::map<std::size_t, int> votes;
        int mostVotes = 0;
        for (const CsvRow& row : rows_) {
            for (std::size_t column = 0; column < row.fields.size(); ++column) {
                const std::string& field = row.fields[column];
                if (field.empty() || taken_.contains(column) || !suits(field)) continue;
                mostVotes = std::max(mostVotes, ++votes[column]);
            }
        }
        std::vector<std::size_t> columns;
        for (const auto& [column, count] : votes) {
            if (count * 2 >= mostVotes) columns.push_back(column);
        }
        return columns;
    }

    bool isHeaded(std::size_t column, std::string_view heading) const {
        return column < header_.size() && spellingKey(header_[column]).starts_with(heading);
    }

    std::size_t take(std::size_t column) {
        taken_.insert(column);
        return column;
    }

    const std::vector<std::string>& header_;
    const CsvTable& rows_;
    std::set<std::size_t> taken_;
};

}  // namespace

PlacementColumns findPlacementColumns(const std::vector<std::string>& header, const CsvTable& rows,
                                      const ShipNames& names) {
    const auto isShip = [&](std::string_view field) { return names.find(field).has_value(); };
    const auto isDirection = [](std::string_view field) {
        return parseDirection(field).has_value();
    };
    ColumnPicker picker(header, rows);
    const auto ship = picker.pick(isShip, {"shiptype", "type", "class", "ship"});
    // Beside cells such as B7, a column of such as B-7 holds something else.
    const bool allPlain = std::ranges::all_of(
        rows, [](const CsvRow& row) { return std::ranges::any_of(row.fields, isPlainCell); });
    const auto cell = picker.pick(allPlain ? isPlainCell : isPlausibleCell,
                                  {"start", "from", "cell", "pos", "loc", "coord"});
    const auto direction = picker.pick(isDirection, {"dir", "orient", "horiz", "heading"});
    return {.ship = ship ? *ship : picker.pickFirstLeft(),
            .cell = cell ? *cell : picker.pickFirstLeft(),
            .direction = direction ? *direction : picker.pickFirstLeft(),
            .holdCells = cell.has_value(),
            .holdDirections = direction.has_value()};
}

}  // namespace battleship
