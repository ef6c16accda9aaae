// The entry point for libFuzzer. FUZZ_TARGET names the reader.

#include <cstdint>
#include <cstdlib>

#include "tests/fuzz/targets.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    static const char* const name = std::getenv("FUZZ_TARGET");
    static const auto target = battleship::fuzzTargets().at(name != nullptr ? name : "");
    target({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
