#include <doctest/doctest.h>

#include "tests/fuzz/targets.hpp"
#include "tests/support/scratch_folder.hpp"

namespace battleship {

namespace {

TEST_CASE("every reader keeps its promises on the fuzzers' seeds and findings") {
    const std::filesystem::path corpus = PROJECT_ROOT "/tests/fuzz/corpus";
    for (const auto& named : fuzzTargets()) {
        for (const auto& file : std::filesystem::directory_iterator(corpus / named.first)) {
            CAPTURE(file.path().string());
            CHECK_NOTHROW(named.second(contentsOf(file.path())));
        }
    }
}

}  // namespace

}  // namespace battleship
