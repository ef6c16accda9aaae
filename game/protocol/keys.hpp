#pragma once

#include <span>

#include "engine/proof/bytes.hpp"

namespace battleship {

/// From the system's generator.
void fillWithEntropy(std::span<unsigned char> bytes);

template <typename Array>
Array fresh() {
    Array bytes{};
    fillWithEntropy(bytes);
    return bytes;
}

inline Seed freshSeed() {
    return seedFrom(fresh<Secret>());
}

PublicKey publicKeyOf(const Secret& secretKey);
/// It takes as long wherever they differ.
bool tokensMatch(const Token& one, const Token& other);

}  // namespace battleship
