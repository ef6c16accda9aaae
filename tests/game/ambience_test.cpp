#include "game/media/ambience.hpp"

#include <atomic>
#include <filesystem>
#include <vector>

#include <doctest/doctest.h>

#include "tests/support/eventually.hpp"
#include "tests/support/shipped.hpp"

namespace battleship {
namespace {

/// An ambience whose streams only note what is done to them.
struct WatchedAmbience {
    class Stream final : public Ambience::Stream {
    public:
        Stream(float& volume, std::atomic<int>& count) : volume_(volume), count_(count) {
            ++count_;
        }
        ~Stream() override { --count_; }
        void playAt(float volume) override { volume_ = volume; }

    private:
        float& volume_;
        std::atomic<int>& count_;
    };

    void run(const std::string& name, float fades, float volume = 1) {
        constexpr float frames = 16;
        for (int frame = 0; frame < static_cast<int>(fades * frames); ++frame)
            ambience.update(Ambience::crossFadeSeconds / frames, name, volume);
    }
    float volumeOf(std::string_view name) const { return volumes.at(ambienceFile(name)); }

    std::vector<std::string> opened;
    std::map<std::string, float> volumes;
    std::atomic<int> streams = 0;
    Ambience ambience{[this](const std::string& file) {
        opened.push_back(file);
        return std::make_unique<Stream>(volumes[file], streams);
    }};
};

TEST_CASE("an ambience is opened once, when it is asked for, and follows the volume") {
    WatchedAmbience watched;
    watched.run("", 2);
    CHECK(watched.opened.empty());
    watched.run("dawn", 2, 0.5F);
    CHECK(watched.opened == std::vector<std::string>{"ambience/dawn.ogg"});
    CHECK(watched.volumeOf("dawn") == doctest::Approx(0.5));
    watched.run("dawn", 1, 0);
    CHECK(watched.volumeOf("dawn") == 0);
    CHECK(watched.opened.size() == 1);
}

TEST_CASE("a change of ambience keeps its power throughout, and frees the old one") {
    WatchedAmbience watched;
    watched.run("dawn", 1);
    for (int quarter = 0; quarter < 4; ++quarter) {
        const float before = watched.volumeOf("dawn");
        watched.run("storm", 0.25F);
        const float dawn = watched.volumeOf("dawn");
        const float storm = watched.volumeOf("storm");
        CHECK(dawn < before);
        CHECK(dawn * dawn + storm * storm == doctest::Approx(1));
    }
    CHECK(watched.volumeOf("dawn") == 0);
    CHECK(eventually([&] { return watched.streams == 1; }));
    watched.run("", 1);
    CHECK(eventually([&] { return watched.streams == 0; }));
}

TEST_CASE("an ambience that is still fading is taken up again, and those passed over are freed") {
    WatchedAmbience watched;
    watched.run("dawn", 1);
    for (const char* name : {"noon", "sunset", "night"}) watched.run(name, 0.125F);
    watched.run("dawn", 0.5F);
    CHECK(watched.opened.size() == 4);
    CHECK(watched.volumeOf("dawn") == doctest::Approx(1));
    CHECK(eventually([&] { return watched.streams == 1; }));
}

TEST_CASE("every shipped weather has an ambience") {
    const std::filesystem::path assets = PROJECT_ROOT "/assets";
    REQUIRE_FALSE(shippedConfig().weathers.empty());
    for (const Weather& weather : shippedConfig().weathers) {
        CAPTURE(weather.id);
        CHECK(std::filesystem::is_regular_file(assets / ambienceFile(weather.ambience)));
    }
}

TEST_CASE("no name of an ambience leads out of its folder") {
    using namespace std::string_view_literals;
    CHECK(ambienceFile("my-Fog_2") == "ambience/my-Fog_2.ogg");
    CHECK(ambienceFile("../music/menu") == "ambience/%2E%2E%2Fmusic%2Fmenu.ogg");
    for (const auto name : {".."sv, "/dawn"sv, "..\\dawn"sv, "C:dawn"sv, "dawn\0"sv, "é{}\n"sv}) {
        const std::string file = ambienceFile(name);
        CAPTURE(file);
        CHECK(std::filesystem::path(file).lexically_normal().parent_path() == "ambience");
        CHECK(file.find_first_of("\\:\0\n"sv) == std::string::npos);
    }
}

}  // namespace
}  // namespace battleship
