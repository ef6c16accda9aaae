#pragma once

#include <string>
#include <vector>

namespace battleship {

/// What a header says of the columns that cannot be told apart by what they hold.
class PlacementHeader {
public:
    enum class Role { Unknown, X, Y, YThenX, LastCell, OtherNumber };

    PlacementHeader() = default;
    /// One field is taken for headings with spaces between them, though it may only be a title.
    explicit PlacementHeader(const std::vector<std::string>& fields);

    /// False for a column beyond the header, or under a title.
    bool heads(std::size_t column) const { return !spaced_ && column < roles_.size(); }
    Role roleOf(std::size_t column) const {
        return column < roles_.size() ? roles_[column] : Role::Unknown;
    }
    const std::vector<std::size_t>& xColumns() const { return xColumns_; }
    const std::vector<std::size_t>& yColumns() const { return yColumns_; }
    bool namesAxes() const { return !xColumns_.empty() || !yColumns_.empty(); }
    /// For the pair of numbers that begins in this column.
    bool putsYFirst(std::size_t column) const;
    /// Headings with spaces between them may hold spaces too, and then miscount their columns.
    bool linesUpWith(std::size_t columns) const { return !spaced_ || roles_.size() == columns; }

private:
    std::vector<Role> roles_;
    std::vector<std::size_t> xColumns_;
    std::vector<std::size_t> yColumns_;
    bool spaced_ = false;
};

}  // namespace battleship
