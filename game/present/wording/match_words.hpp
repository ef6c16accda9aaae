#pragma once

#include <span>

#include "engine/session/record.hpp"
#include "engine/session/series.hpp"
#include "engine/session/setup.hpp"
#include "game/present/wording/radio.hpp"

namespace battleship {

/// Two lines.
std::array<std::string, 2> premise();

std::string colourName(Side side);
std::string navyName(Side side);
Phrase modeName(Mode mode);
std::string rankName(int rank);
/// A person's own name, or "Player 2" for want of one.
std::string playerName(const std::string& name, Side side);
std::string playerName(const Setup& setup, Side side);
/// Who plays a side: "You", "Player 2", "Captain". Given the config's levels, a computer goes by
/// its call sign, as it does everywhere in the window.
std::string seatName(const Setup& setup, Side side, std::span<const Level> levels = {});
/// "You vs Captain", or the mission or the hunt.
std::string pairingOf(const Setup& setup, std::span<const Level> levels = {});
/// Of two people, before this match: "Player 1  (2 : 0)  Player 2".
std::string scoreOf(const Setup& setup);
/// As a sentence. Empty if a surrender would cost nothing.
std::string costOfGivingUp(const Setup& setup);
/// "Your turn", "Player 2 to fire".
std::string callToFire(const Setup& setup, Side side);
/// "Victory", "Player 2 wins", "Red wins".
std::string verdictOn(const Setup& setup, Side winner);
/// Who has forfeited and why, as a sentence. The record must have a forfeit.
std::string forfeitInWords(const Record& record);
/// What is said under the verdict. `radio` holds each side's last remark.
std::string closingRemark(const Record& record, const Series& series, const PerSide<Remark>& radio,
                          std::span<const Level> levels = {});
std::string seriesName(int bestOf);

bool seedCostsRank(const Setup& setup);
/// Why the match can earn no rank: "A hint was used". Empty if it can, or none is at stake.
std::string aidNote(const Record& record);
/// Adds the same to a label: "12 turns, with a hint".
std::string withAid(const std::string& label, const Record& record);
/// "12 moves", which counts both sides', or in a mission or a hunt "6 turns".
std::string lengthOf(const Record& record);
/// The same as `battleship saves` has always put it, where a move is called a turn.
std::string turnsIn(const Record& record);

std::string speedName(float speed);

}  // namespace battleship
