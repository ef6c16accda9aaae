#include "game/protocol/keys.hpp"

#include <sodium.h>

namespace battleship {

void fillWithEntropy(std::span<unsigned char> bytes) {
    prepareSodium();
    randombytes_buf(bytes.data(), bytes.size());
}

PublicKey publicKeyOf(const Secret& secretKey) {
    prepareSodium();
    PublicKey key{};
    Secret unused{};
    crypto_kx_seed_keypair(key.data(), unused.data(), secretKey.data());
    return key;
}

bool tokensMatch(const Token& one, const Token& other) {
    return sodium_memcmp(one.data(), other.data(), one.size()) == 0;
}

}  // namespace battleship
