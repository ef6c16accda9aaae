#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>

namespace battleship {

/// Runs jobs one after another, away from the render thread. A job owns all that it reads, so its
/// future may simply be dropped when the answer is no longer wanted.
class Worker {
public:
    /// `Immediate` runs each job as it is submitted, which makes a test repeatable.
    enum class Pace { Background, Immediate };

    explicit Worker(Pace pace);
    ~Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    template <typename Job>
    auto submit(Job job) {
        auto task =
            std::make_shared<std::packaged_task<std::invoke_result_t<Job>()>>(std::move(job));
        auto answer = task->get_future();
        enqueue([task] { (*task)(); });
        return answer;
    }

private:
    void enqueue(std::function<void()> job);
    void run();

    std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<std::function<void()>> jobs_;
    bool stopping_ = false;
    std::thread thread_;
};

template <typename T>
bool isReady(const std::future<T>& answer) {
    return answer.valid() && answer.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace battleship
