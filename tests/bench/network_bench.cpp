// Times an order's round trip on loopback, and the longest that a frame can spend on the link.
// tests/bench/network starts it in a namespace whose name server is this program, and never
// answers.

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <thread>

#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>
#include <fmt/format.h>

#include "game/sockets/socket_network.hpp"
#include "tests/support/loopback.hpp"
#include "tests/support/machine.hpp"
#include "tests/support/timing.hpp"

namespace battleship {
namespace {

using Clock = std::chrono::steady_clock;
using Times = std::vector<double>;

void report(std::string_view what, Times times) {
    std::ranges::sort(times);
    fmt::print("{:<44} {:>6} {:>8.2f} {:>8.2f} {:>8.2f}\n", what, times.size(),
               times[times.size() / 2], times[times.size() * 99 / 100], times.back());
}

/// Plays rematch after rematch as the terminal does, or with a poll in each frame as the window
/// does. An order is timed from when it is given until its answer is in the log, saves included.
Times play(Machine& machine, bool inFrames, int ordersWanted, std::atomic<int>& orders) {
    constexpr std::chrono::microseconds frame{16'667};
    Times times;
    Clock::time_point given;
    std::optional<std::size_t> awaited;
    Clock::time_point nextFrame = Clock::now();
    while (orders < ordersWanted) {
        NetworkMatch& match = *machine.match;
        if (!awaited && match.awaitsPlayer() &&
            match.session()->referee().phase() == Phase::Battle) {
            given = Clock::now();
            awaited = match.record().log.size();
        }
        machine.act();
        match.poll(Pause(inFrames ? 0 : 20));
        if (awaited && match.record().log.size() > *awaited) {
            times.push_back(millisecondsSince(given));
            awaited.reset();
            ++orders;
        }
        if (match.isConcluded() && !match.record().sitting->wantsRematch[match.ownSide()])
            match.askForRematch();
        if (inFrames) {
            nextFrame = std::max(nextFrame + frame, Clock::now());
            std::this_thread::sleep_until(nextFrame);
        }
    }
    return times;
}

void timeOrders(std::string_view what, const Route& route, bool inFrames) {
    SocketNetwork network;
    Machine host(network, 1);
    Machine guest(network, 2);
    host.host(shippedRules("task-force"), route);
    while (!host.match->hasRecord()) host.match->poll(Pause(20));
    guest.join(host.invitation());
    const int wanted = inFrames ? 1500 : 5000;
    std::atomic<int> orders = 0;
    auto guests =
        std::async(std::launch::async, [&] { return play(guest, inFrames, wanted, orders); });
    Times times = play(host, inFrames, wanted, orders);
    for (const double time : guests.get()) times.push_back(time);
    report(what, times);
}

/// Every call that a frame makes, from opening the link to giving it up.
void timeFrames(std::string_view what, const std::function<void(Machine&)>& open) {
    SocketNetwork network;
    Machine machine(network);
    Times times;
    const auto timed = [&](const std::function<void()>& call) {
        const Clock::time_point start = Clock::now();
        call();
        times.push_back(millisecondsSince(start));
    };
    const Clock::time_point start = Clock::now();
    timed([&] { open(machine); });
    while (!machine.match->hasEnded()) {
        timed([&] { machine.match->poll(); });
        network.rest(Pause(16));
    }
    const std::string cause = machine.match->cause().english();
    timed([&] { machine.kill(); });
    report(what, times);
    fmt::print("    after {:.1f} s: {}\n", millisecondsSince(start) / 1000, cause);
}

void measure() {
    asio::io_context context;
    const asio::ip::udp::socket silentNameServer(context, {asio::ip::address_v4::loopback(), 53});
    const OwnBroker broker;

    fmt::print("{:<44} {:>6} {:>8} {:>8} {:>8}\n", "Milliseconds", "Count", "Median", "99th",
               "Longest");
    timeOrders("An order, direct", anyLoopbackPort, false);
    timeOrders("An order, through a broker", broker.route(), false);
    timeOrders("An order, direct, at 60 frames a second", anyLoopbackPort, true);
    timeOrders("An order, by broker, at 60 frames a second", broker.route(), true);

    LoopbackSocket mute;
    const Endpoint unanswered{"127.0.0.1", mute.listen()};
    const Endpoint unresolved{"host.invalid", 1883};
    timeFrames("A frame, while a host's name hangs", [&](Machine& machine) {
        machine.join({{Route::Kind::Direct, {unresolved}}});
    });
    timeFrames("A frame, while a broker's name hangs", [&](Machine& machine) {
        machine.host(smallRules(), {Route::Kind::Broker, {unresolved}});
    });
    timeFrames("A frame, while a host says nothing", [&](Machine& machine) {
        machine.join({{Route::Kind::Direct, {unanswered}}});
    });
    timeFrames("A frame, while a broker says nothing", [&](Machine& machine) {
        machine.host(smallRules(), {Route::Kind::Broker, {unanswered}});
    });
}

}  // namespace
}  // namespace battleship

int main(int argc, char** argv) try {
    if (argc != 2 || std::string_view(argv[1]) != "in-own-namespace")
        throw std::runtime_error("start this through tests/bench/network");
    battleship::measure();
} catch (const std::exception& trouble) {
    std::fprintf(stderr, "%s\n", trouble.what());
    return 1;
}
