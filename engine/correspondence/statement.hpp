#pragma once

#include <variant>
#include <vector>

#include "engine/session/record.hpp"

namespace battleship {

/// All that one side ever tells the other of a match, in the order that it does.
namespace statement {

struct Pledge {
    Digest digest{};
    bool operator==(const Pledge&) const = default;
};

struct Draw {
    Secret value{};
    bool operator==(const Draw&) const = default;
};

struct Commit {
    Digest digest{};
    bool operator==(const Commit&) const = default;
};

struct Ordered {
    int move = 0;
    Order order{};
    bool operator==(const Ordered&) const = default;
};

struct Answered {
    int move = 0;
    Answer answer{};
    bool operator==(const Answered&) const = default;
};

struct Reveal {
    Fleet fleet{};
    Secret salt{};
    bool operator==(const Reveal&) const = default;
};

struct Rematch {
    bool operator==(const Rematch&) const = default;
};

}  // namespace statement

using Statement =
    std::variant<statement::Pledge, statement::Draw, statement::Commit, statement::Ordered,
                 statement::Answered, statement::Reveal, statement::Rematch>;

/// What a side has said or may now say, as far as this record knows. There is no outbox besides, so
/// whatever has been saved can be sent again, and nothing else can be sent at all.
std::vector<Statement> statementsBy(Side side, const Record& record);

}  // namespace battleship
