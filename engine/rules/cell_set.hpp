#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/rules/cell.hpp"

namespace battleship {

/// A bitboard that holds any cells of the largest grid.
class CellSet {
public:
    static constexpr CellSet wholeOf(Grid grid) {
        CellSet all;
        const Word row = (Word{1} << grid.width) - 1;
        for (int y = 0; y < grid.height; ++y) all.words_[wordOf({0, y})] |= row << bitOf({0, y});
        return all;
    }

    /// False for a cell outside every grid, so that callers may probe past an edge.
    constexpr bool contains(Cell cell) const {
        return largest.contains(cell) && ((words_[wordOf(cell)] >> bitOf(cell)) & 1U) != 0;
    }
    constexpr void insert(Cell cell) {
        if (largest.contains(cell)) words_[wordOf(cell)] |= Word{1} << bitOf(cell);
    }
    constexpr void erase(Cell cell) {
        if (largest.contains(cell)) words_[wordOf(cell)] &= ~(Word{1} << bitOf(cell));
    }

    constexpr bool empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }
    constexpr bool overlaps(const CellSet& other) const { return !(*this & other).empty(); }
    constexpr bool includes(const CellSet& other) const { return (other - *this).empty(); }
    constexpr int size() const {
        int count = 0;
        for (const Word word : words_) count += std::popcount(word);
        return count;
    }

    /// In reading order.
    std::vector<Cell> cells() const {
        std::vector<Cell> list;
        list.reserve(size());
        for (int index = 0; index < wordCount; ++index) {
            for (Word rest = words_[index]; rest != 0; rest &= rest - 1) {
                const int bit = std::countr_zero(rest);
                list.push_back({bit % maxGridSide, index * rowsPerWord + bit / maxGridSide});
            }
        }
        return list;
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
    static constexpr Grid largest{maxGridSide, maxGridSide};
    static constexpr int rowsPerWord = 4;
    static constexpr int wordCount = maxGridSide / rowsPerWord;

    static constexpr int wordOf(Cell cell) { return cell.y / rowsPerWord; }
    static constexpr int bitOf(Cell cell) { return cell.y % rowsPerWord * maxGridSide + cell.x; }

    std::array<Word, wordCount> words_{};
};

}  // namespace battleship
