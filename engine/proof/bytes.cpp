#include "engine/proof/bytes.hpp"

#include <stdexcept>

#include <sodium.h>

namespace battleship {

void prepareSodium() {
    if (sodium_init() < 0) throw std::runtime_error("libsodium could not be started");
}

Digest digestOf(std::string_view text) {
    prepareSodium();
    Digest digest{};
    crypto_generichash(digest.data(), digest.size(),
                       reinterpret_cast<const unsigned char*>(text.data()), text.size(), nullptr,
                       0);
    return digest;
}

std::string toHex(std::span<const unsigned char> bytes) {
    std::string text(2 * bytes.size() + 1, '\0');
    sodium_bin2hex(text.data(), text.size(), bytes.data(), bytes.size());
    text.pop_back();
    return text;
}

bool fromHex(std::string_view text, std::span<unsigned char> bytes) {
    return text.size() == 2 * bytes.size() &&
           sodium_hex2bin(bytes.data(), bytes.size(), text.data(), text.size(), nullptr, nullptr,
                          nullptr) == 0;
}

Seed seedFrom(const Digest& bytes) {
    Seed seed = 0;
    for (const unsigned char byte : std::span(bytes).first(sizeof seed)) seed = seed << 8 | byte;
    return seed;
}

}  // namespace battleship
