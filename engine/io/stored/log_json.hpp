#pragma once

#include "engine/io/json/object_reader.hpp"
#include "engine/match/move.hpp"
#include "engine/session/record.hpp"

namespace battleship {

Json toJson(const WeaponUse& use);
void readWeaponUse(ObjectReader& entry, WeaponUse& use);

/// These are also what two machines send each other. An answer is read for the ships of its owner.
Json toJson(const Order& order);
Json toJson(const Answer& answer);
void readOrder(ObjectReader& entry, Order& order);
void readAnswer(ObjectReader& entry, Answer& answer, const std::vector<ShipClass>& targets);

Json toJson(const Move& move);
/// Puts it to the referee. Nothing if that refuses it.
std::optional<Move> readMove(ObjectReader& entry, Referee& referee, int number);
/// Fills the log of a record that has its set-up and fleets, putting each move to a referee.
void readLog(ObjectReader& file, Record& record, int format);

}  // namespace battleship
