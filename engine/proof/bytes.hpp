#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "engine/rules/random.hpp"

namespace battleship {

template <std::size_t size>
using Bytes = std::array<unsigned char, size>;

using Digest = Bytes<32>;
/// Random, and kept from the other side until it is time to reveal it.
using Secret = Bytes<32>;
using Token = Bytes<16>;
using PublicKey = Bytes<32>;

/// Call it before any other use of libsodium. Calling it again costs little.
void prepareSodium();

/// BLAKE2b.
Digest digestOf(std::string_view text);

std::string toHex(std::span<const unsigned char> bytes);
/// False unless the text has exactly two digits for each byte.
bool fromHex(std::string_view text, std::span<unsigned char> bytes);

/// The first eight, with the most significant first.
Seed seedFrom(const Digest& bytes);

}  // namespace battleship
