#pragma once

#include <string>
#include <vector>

#include "engine/io/placement/placement_words.hpp"

namespace battleship {

/// One thing that a line says: a whole field, or a word or two of one.
struct Term {
    enum class Kind { Ship, Cell, Direction, Number, Other };

    Kind kind = Kind::Other;
    std::string text;
    /// Its field's. On a line that is all one field, its own place among the terms.
    std::size_t column = 0;

    bool is(Kind other) const { return kind == other; }
};

/// A field is taken apart only if all its words mean something, or if it is the whole line, so
/// that a note stays a note.
std::vector<Term> termsOf(const std::vector<std::string>& fields, const ShipNames& names);

}  // namespace battleship
