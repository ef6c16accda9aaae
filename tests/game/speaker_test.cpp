#include <doctest/doctest.h>

#include "game/media/reconnecting_speaker.hpp"

namespace battleship {
namespace {

struct SoundServer {
    bool running = true;
    int clients = 0;
    int attempts = 0;
    int soundsHeard = 0;
};

class Client final : public Speaker {
public:
    explicit Client(SoundServer& server) : server_(server) { ++server_.clients; }
    ~Client() override { --server_.clients; }
    void play(Sound /*sound*/, float /*pan*/) override { ++server_.soundsHeard; }
    bool isCutOff() const override { return !server_.running; }

private:
    SoundServer& server_;
};

TEST_CASE("a lost sound device is let go at once, and looked for only now and then") {
    SoundServer server;
    ReconnectingSpeaker speaker(std::make_unique<Client>(server), [&] {
        ++server.attempts;
        return server.running ? std::make_unique<Client>(server) : nullptr;
    });
    const auto run = [&](int seconds, Volumes volumes) {
        for (int frame = 0; frame < seconds * 8; ++frame) speaker.update(0.125F, {}, volumes);
        speaker.play(Sound::Gun, 0);
    };
    server.running = false;
    run(60, {0, 0});
    CHECK(server.clients == 0);
    CHECK(server.attempts == 0);
    run(10, {});
    CHECK(server.attempts == 5);
    CHECK(server.soundsHeard == 0);

    server.running = true;
    run(3, {});
    CHECK(server.clients == 1);
    CHECK(server.soundsHeard == 1);
}

}  // namespace

}  // namespace battleship
