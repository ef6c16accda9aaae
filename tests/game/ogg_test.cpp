#include "game/media/ogg.hpp"

#include <doctest/doctest.h>

#include "engine/rules/random.hpp"
#include "tests/support/scratch_folder.hpp"

namespace battleship {
namespace {

TEST_CASE("every shipped sound is intact, and is not once it is cut short or a bit is flipped") {
    Random random(1);
    int files = 0;
    for (const char* folder : {PROJECT_ROOT "/assets/sounds", PROJECT_ROOT "/assets/music",
                               PROJECT_ROOT "/assets/ambience"}) {
        for (const auto& file : std::filesystem::directory_iterator(folder)) {
            CAPTURE(file.path().string());
            std::string bytes = contentsOf(file.path());
            CHECK(isIntactOgg(bytes));
            const int spot = random.below(static_cast<int>(bytes.size()));
            CHECK_FALSE(isIntactOgg(bytes.substr(0, spot)));
            CHECK_FALSE(isIntactOgg(bytes.substr(0, bytes.rfind("OggS"))));
            bytes[spot] = static_cast<char>(bytes[spot] ^ 1 << random.below(8));
            CHECK_FALSE(isIntactOgg(bytes));
            ++files;
        }
    }
    CHECK(files > 40);
}

}  // namespace
}  // namespace battleship
