#include "engine/rules/random.hpp"

#include <doctest/doctest.h>

namespace battleship {
namespace {

TEST_CASE("The generator is SplitMix64 on every platform") {
    Random random(0);
    CHECK(random.next() == 0xE220A8397B1DCDAF);
    CHECK(random.next() == 0x6E789E6AA1B965F4);
}

}  // namespace
}  // namespace battleship
