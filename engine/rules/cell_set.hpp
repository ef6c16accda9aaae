#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/rules/cell.hpp"

namespace battleship {

/// A bitboard that holds any cells of the largest grid.
class CellSet {
public:
    static constexpr CellSet wholeOf(Grid grid) { return block({0, 0}, grid.lastCell()); }

    static constexpr CellSet of(std::span<const Cell> cells) {
        CellSet set;
        for (const Cell cell : cells) set.insert(cell);
        return set;
    }

    /// The rectangle from `low` to `high`, as far as it lies on the largest grid.
    static constexpr CellSet block(Cell low, Cell high) {
        CellSet set;
        const int left = std::max(low.x, 0);
        const int right = std::min(high.x, maxGridSide - 1);
        if (left > right) return set;
        const int top = std::clamp(low.y, 0, maxGridSide);
        const int end = std::clamp(high.y + 1, 0, maxGridSide);
        const Word columns = ((Word{2} << right) - (Word{1} << left)) * firstColumn;
        for (int index = 0; index < wordCount; ++index)
            set.words_[index] = columns & rowsAbove[end][index] & ~rowsAbove[top][index];
        return set;
    }

    /// False for a cell outside every grid, so that callers may probe past an edge.
    constexpr bool contains(Cell cell) const {
        return largestGrid.contains(cell) && ((words_[wordOf(cell)] >> bitOf(cell)) & 1U) != 0;
    }
    constexpr void insert(Cell cell) {
        if (largestGrid.contains(cell)) words_[wordOf(cell)] |= Word{1} << bitOf(cell);
    }
    constexpr void erase(Cell cell) {
        if (largestGrid.contains(cell)) words_[wordOf(cell)] &= ~(Word{1} << bitOf(cell));
    }

    constexpr bool empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }
    constexpr bool overlaps(const CellSet& other) const { return !(*this & other).empty(); }
    constexpr bool includes(const CellSet& other) const { return (other - *this).empty(); }
    constexpr int size() const {
        int count = 0;
        for (const Word word : words_) count += std::popcount(word);
        return count;
    }

    /// In reading order. The set must not be empty.
    constexpr Cell first() const {
        int index = 0;
        while (words_[index] == 0) ++index;
        return cellAt(index, std::countr_zero(words_[index]));
    }

    /// In reading order.
    std::vector<Cell> cells() const {
        std::vector<Cell> list;
        list.reserve(size());
        forEach([&](Cell cell) { list.push_back(cell); });
        return list;
    }
    template <typename Visit>
    constexpr void forEach(const Visit& visit) const {
        for (int index = 0; index < wordCount; ++index) {
            for (Word rest = words_[index]; rest != 0; rest &= rest - 1)
                visit(cellAt(index, std::countr_zero(rest)));
        }
    }
    /// The one with that many before it in reading order. There must be one.
    constexpr Cell at(int place) const {
        int index = 0;
        for (;; ++index) {
            const int inWord = std::popcount(words_[index]);
            if (place < inWord) break;
            place -= inWord;
        }
        Word rest = words_[index];
        for (; place > 0; --place) rest &= rest - 1;
        return cellAt(index, std::countr_zero(rest));
    }

    // Each cell is moved by one. Those that leave the largest grid are lost.
    constexpr CellSet movedLeft() const {
        CellSet moved;
        for (int index = 0; index < wordCount; ++index)
            moved.words_[index] = (words_[index] & ~firstColumn) >> 1;
        return moved;
    }
    constexpr CellSet movedRight() const {
        CellSet moved;
        for (int index = 0; index < wordCount; ++index)
            moved.words_[index] = (words_[index] << 1) & ~firstColumn;
        return moved;
    }
    constexpr CellSet movedUp() const {
        CellSet moved;
        for (int index = 0; index < wordCount; ++index)
            moved.words_[index] = (words_[index] >> maxGridSide) |
                                  (index + 1 < wordCount ? words_[index + 1] << lastRowsBit : 0);
        return moved;
    }
    constexpr CellSet movedDown() const {
        CellSet moved;
        for (int index = 0; index < wordCount; ++index)
            moved.words_[index] =
                (words_[index] << maxGridSide) | (index > 0 ? words_[index - 1] >> lastRowsBit : 0);
        return moved;
    }

    constexpr CellSet& operator|=(const CellSet& other) {
        for (int index = 0; index < wordCount; ++index) words_[index] |= other.words_[index];
        return *this;
    }
    constexpr CellSet& operator&=(const CellSet& other) {
        for (int index = 0; index < wordCount; ++index) words_[index] &= other.words_[index];
        return *this;
    }
    constexpr CellSet& operator-=(const CellSet& other) {
        for (int index = 0; index < wordCount; ++index) words_[index] &= ~other.words_[index];
        return *this;
    }
    friend constexpr CellSet operator|(CellSet a, const CellSet& b) { return a |= b; }
    friend constexpr CellSet operator&(CellSet a, const CellSet& b) { return a &= b; }
    friend constexpr CellSet operator-(CellSet a, const CellSet& b) { return a -= b; }
    bool operator==(const CellSet&) const = default;

private:
    using Word = std::uint64_t;
    static constexpr int rowsPerWord = 4;
    static constexpr int wordCount = maxGridSide / rowsPerWord;
    static constexpr int lastRowsBit = (rowsPerWord - 1) * maxGridSide;
    static constexpr Word firstColumn = 0x0001'0001'0001'0001;
    static constexpr auto rowsAbove = [] {
        std::array<std::array<Word, wordCount>, maxGridSide + 1> table{};
        for (int y = 0; y < maxGridSide; ++y) {
            table[y + 1] = table[y];
            table[y + 1][y / rowsPerWord] |= Word{0xFFFF} << (y % rowsPerWord * maxGridSide);
        }
        return table;
    }();

    static constexpr int wordOf(Cell cell) { return cell.y / rowsPerWord; }
    static constexpr int bitOf(Cell cell) { return cell.y % rowsPerWord * maxGridSide + cell.x; }

    static constexpr Cell cellAt(int word, int bit) {
        return {bit % maxGridSide, word * rowsPerWord + bit / maxGridSide};
    }

    std::array<Word, wordCount> words_{};
};

}  // namespace battleship
