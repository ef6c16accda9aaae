#include "engine/analysis/every_core.hpp"

#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace battleship {

void runOnEveryCore(std::size_t count, const std::function<void(std::size_t)>& job,
                    const KeepGoing& keepGoing) {
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> done = 0;
    const auto runOne = [&] {
        const std::size_t index = next++;
        if (index >= count) return false;
        job(index);
        ++done;
        return true;
    };
    std::vector<std::future<void>> helpers(std::max(1U, std::thread::hardware_concurrency()) - 1);
    for (std::future<void>& helper : helpers)
        helper = std::async(std::launch::async, [&] {
            while (runOne()) {
            }
        });
    while (keepGoing(done) && runOne()) {
    }
    next = count;
    for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace battleship
