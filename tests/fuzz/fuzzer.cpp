// The entry points for libFuzzer, which chooses their names. FUZZ_TARGET names the reader.

#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "engine/rules/random.hpp"
#include "tests/fuzz/targets.hpp"

namespace battleship {
namespace {

constexpr std::array edgeWords{"0",  "1",  "-1",  "2",    "6",     "12",     "16",         "17",
                               "32", "A1", "P16", "true", "false", "200000", "2147483648", "1e300"};

std::vector<std::string_view> wordsOf(std::string_view text) {
    constexpr std::string_view gaps = " \t\r\n,:\"{}[]";
    std::vector<std::string_view> words;
    for (auto start = text.find_first_not_of(gaps); start != std::string_view::npos;) {
        const auto end = text.find_first_of(gaps, start);
        words.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(gaps, end);
    }
    return words;
}

/// Changing a byte seldom gets past the syntax. Changing a whole word reaches the checks behind it.
std::string withAWordChanged(std::string_view text, Random& random) {
    const std::vector<std::string_view> words = wordsOf(text);
    if (words.empty()) return std::string(text);
    const std::string_view old = random.pick(words);
    const std::string_view fresh = random.coinToss() ? random.pick(words) : random.pick(edgeWords);
    return std::string(text).replace(old.data() - text.data(), old.size(), fresh);
}

}  // namespace
}  // namespace battleship

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t room);

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size, std::size_t room,
                                    unsigned seed) {
    battleship::Random random(seed);
    if (random.below(3) == 0) return LLVMFuzzerMutate(bytes, size, room);
    char* const text = reinterpret_cast<char*>(bytes);
    return battleship::withAWordChanged({text, size}, random).copy(text, room);
}

int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    static const char* const name = std::getenv("FUZZ_TARGET");
    static const auto target = battleship::fuzzTargets().at(name != nullptr ? name : "");
    target({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
}
// NOLINTEND(readability-identifier-naming)
