#include "game/media/ogg.hpp"

#include <array>
#include <cstdint>

namespace battleship {

namespace {

// A page's header, from RFC 3533. A byte for the length of each segment follows it.
constexpr std::size_t flagsAt = 5;
constexpr std::size_t checksumAt = 22;
constexpr std::size_t segmentCountAt = 26;
constexpr std::size_t headerSize = 27;
constexpr std::uint8_t lastPageFlag = 4;

constexpr auto remainders = [] {
    constexpr std::uint32_t polynomial = 0x04C11DB7;
    std::array<std::uint32_t, 256> table{};
    for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
        table[byte] = byte << 24;
        for (int bit = 0; bit < 8; ++bit)
            table[byte] = (table[byte] << 1) ^ (table[byte] >> 31) * polynomial;
    }
    return table;
}();

std::uint32_t byteAt(std::string_view bytes, std::size_t index) {
    return static_cast<std::uint8_t>(bytes[index]);
}

/// Takes the first page off `bytes`. It is empty if the page is cut short.
std::string_view takePage(std::string_view& bytes) {
    if (bytes.size() < headerSize) return {};
    std::size_t size = headerSize + byteAt(bytes, segmentCountAt);
    if (bytes.size() < size) return {};
    for (const char length : bytes.substr(headerSize, size - headerSize))
        size += static_cast<std::uint8_t>(length);
    if (bytes.size() < size) return {};
    const std::string_view page = bytes.substr(0, size);
    bytes.remove_prefix(size);
    return page;
}

bool matchesChecksum(std::string_view page) {
    std::uint32_t stated = 0;
    std::uint32_t found = 0;
    for (std::size_t index = 0; index < page.size(); ++index) {
        const bool inChecksum = index >= checksumAt && index < segmentCountAt;
        if (inChecksum) stated |= byteAt(page, index) << 8 * (index - checksumAt);
        found = (found << 8) ^ remainders[(found >> 24) ^ (inChecksum ? 0 : byteAt(page, index))];
    }
    return found == stated;
}

}  // namespace

bool isIntactOgg(std::string_view bytes) {
    while (true) {
        const std::string_view page = takePage(bytes);
        if (!page.starts_with("OggS") || !matchesChecksum(page)) return false;
        if ((byteAt(page, flagsAt) & lastPageFlag) != 0) return true;
    }
}

}  // namespace battleship
