#include "game/processes/child_process.hpp"

#include <array>
#include <csignal>
#include <cstdint>
#include <span>
#include <utility>

#include <fmt/format.h>
#include <uv.h>

#if defined(__linux__)
#include <fcntl.h>
#endif

namespace battleship {
namespace {

/// One end of a pipe.
class Descriptor {
public:
    Descriptor() = default;
    ~Descriptor() { close(); }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    void close() {
        if (number < 0) return;
        uv_fs_t request;
        uv_fs_close(nullptr, &request, std::exchange(number, -1), nullptr);
    }

    uv_file number = -1;
};

struct Pipe {
    int open(int writeFlags) {
        std::array<uv_file, 2> ends{-1, -1};
        const int status = uv_pipe(ends.data(), 0, writeFlags);
        reading.number = ends[0];
        writing.number = ends[1];
        return status;
    }

    Descriptor reading;
    Descriptor writing;
};

std::vector<std::string> environmentWith(Environment added) {
    uv_env_item_t* items = nullptr;
    int count = 0;
    uv_os_environ(&items, &count);
    for (const uv_env_item_t& item : std::span(items, count)) added.emplace(item.name, item.value);
    uv_os_free_environ(items, count);
    std::vector<std::string> entries;
    entries.reserve(added.size());
    for (const auto& [name, value] : added) entries.push_back(fmt::format("{}={}", name, value));
    return entries;
}

std::vector<char*> nullTerminated(std::vector<std::string>& texts) {
    std::vector<char*> pointers(texts.size() + 1);
    for (std::size_t index = 0; index < texts.size(); ++index)
        pointers[index] = texts[index].data();
    return pointers;
}

template <typename Handle>
uv_stream_t* asStream(Handle& handle) {
    return reinterpret_cast<uv_stream_t*>(&handle);
}

class UvProcess final : public ChildProcess {
public:
    explicit UvProcess(Plan plan) : plan_(std::move(plan)) {}
    UvProcess(const UvProcess&) = delete;
    UvProcess& operator=(const UvProcess&) = delete;

    ~UvProcess() override {
        if (loop_.data == nullptr) return;
        uv_read_stop(asStream(output_));
        uv_read_stop(asStream(errors_));
        // One that runs as another user cannot be killed, and is left to find its input closed.
        const bool isDoomed = isRunning_ && killAll();
        while (isDoomed && isRunning_) uv_run(&loop_, UV_RUN_ONCE);
        uv_walk(
            &loop_, [](uv_handle_t* handle, void*) { uv_close(handle, nullptr); }, nullptr);
        uv_run(&loop_, UV_RUN_DEFAULT);
        uv_loop_close(&loop_);
    }

    /// Zero, or libuv's error.
    int launch() {
        if (const int status = uv_loop_init(&loop_); status != 0) return status;
        loop_.data = this;
        uv_timer_init(&loop_, &timer_);
        for (uv_pipe_t* pipe : {&input_, &output_, &errors_}) uv_pipe_init(&loop_, pipe, 0);
        if (const int status = inputPipe_.open(UV_NONBLOCK_PIPE); status != 0) return status;
        if (const int status = lifeline_.open(0); status != 0) return status;
        uv_pipe_open(&input_, std::exchange(inputPipe_.writing.number, -1));
        if (const int status = spawn(); status != 0) return status;
        isRunning_ = true;
        tieLifeline();
        for (uv_pipe_t* pipe : {&output_, &errors_})
            uv_read_start(asStream(*pipe), lendBuffer, onRead);
        return 0;
    }

    void write(std::string text) override {
        const uv_buf_t buffer = uv_buf_init(text.data(), static_cast<unsigned>(text.size()));
        uv_try_write(asStream(input_), &buffer, 1);
    }

    void wait(std::chrono::milliseconds patience) override {
        uv_update_time(&loop_);
        uv_timer_start(
            &timer_, [](uv_timer_t* timer) { uv_stop(timer->loop); }, patience.count(), 0);
        uv_run(&loop_, UV_RUN_ONCE);
        uv_timer_stop(&timer_);
    }

    std::optional<std::string> fate() const override { return fate_; }

private:
    int spawn() {
        const auto inherited = [](const Pipe& pipe) {
            return uv_stdio_container_t{UV_INHERIT_FD, {.fd = pipe.reading.number}};
        };
        const auto piped = [](uv_pipe_t& pipe) {
            return uv_stdio_container_t{
                static_cast<uv_stdio_flags>(UV_CREATE_PIPE | UV_WRITABLE_PIPE),
                {.stream = asStream(pipe)}};
        };
        std::array streams{inherited(inputPipe_), piped(output_), piped(errors_),
                           inherited(lifeline_)};
        std::vector<std::string> variables = environmentWith(plan_.environment);
        std::vector<char*> environment = nullTerminated(variables);
        std::vector<char*> arguments = nullTerminated(plan_.command);
        const std::u8string folder = plan_.folder.u8string();

        uv_process_options_t options{};
        options.exit_cb = onExit;
        options.file = arguments.front();
        options.args = arguments.data();
        options.env = environment.data();
        options.cwd = reinterpret_cast<const char*>(folder.c_str());
        options.stdio_count = static_cast<int>(streams.size());
        options.stdio = streams.data();
#if defined(_WIN32)
        // libuv puts it in a job that ends with the game.
        options.flags = UV_PROCESS_WINDOWS_HIDE;
#else
        // In a group of its own, which can be killed as one.
        options.flags = UV_PROCESS_DETACHED;
#endif
        return uv_spawn(&loop_, &process_, &options);
    }

    /// Has the kernel kill the group as soon as the game's end of the lifeline closes, which it
    /// does even if the game is killed outright.
    void tieLifeline() {
#if defined(__linux__)
        fcntl(lifeline_.reading.number, F_SETOWN, -process_.pid);
        fcntl(lifeline_.reading.number, F_SETSIG, SIGKILL);
        fcntl(lifeline_.reading.number, F_SETFL, O_ASYNC);
#endif
        lifeline_.reading.close();
    }

    /// False if the program lives on.
    bool killAll() {
#if !defined(_WIN32)
        uv_kill(-process_.pid, SIGKILL);
#endif
        return !isRunning_ || uv_process_kill(&process_, SIGKILL) == 0;
    }

    static UvProcess& ownerOf(const uv_loop_t* loop) {
        return *static_cast<UvProcess*>(loop->data);
    }

    static void lendBuffer(uv_handle_t* handle, std::size_t /*wanted*/, uv_buf_t* buffer) {
        auto& space = ownerOf(handle->loop).buffer_;
        *buffer = uv_buf_init(space.data(), static_cast<unsigned>(space.size()));
    }

    static void onRead(uv_stream_t* stream, ssize_t count, const uv_buf_t* buffer) {
        UvProcess& self = ownerOf(stream->loop);
        if (count < 0) uv_read_stop(stream);
        if (count <= 0) return;
        const auto& take =
            stream == asStream(self.output_) ? self.plan_.onOutput : self.plan_.onErrors;
        take({buffer->base, static_cast<std::size_t>(count)});
    }

    static void onExit(uv_process_t* process, std::int64_t status, int signal) {
        UvProcess& self = ownerOf(process->loop);
        self.isRunning_ = false;
        self.fate_ =
            signal != 0 ? fmt::format("signal {}", signal) : fmt::format("exit status {}", status);
        // Later, the group's number might be another's.
        self.killAll();
    }

    Plan plan_;
    uv_loop_t loop_{};
    uv_process_t process_{};
    uv_timer_t timer_{};
    uv_pipe_t input_{};
    uv_pipe_t output_{};
    uv_pipe_t errors_{};
    /// Its reading end is kept here too, so that writing to a dead program raises no SIGPIPE.
    Pipe inputPipe_;
    /// Nothing is sent on it: see `tieLifeline`.
    Pipe lifeline_;
    std::array<char, 8192> buffer_{};
    bool isRunning_ = false;
    std::optional<std::string> fate_;
};

}  // namespace

tl::expected<std::unique_ptr<ChildProcess>, std::string> ChildProcess::start(Plan plan) {
    auto process = std::make_unique<UvProcess>(std::move(plan));
    if (const int status = process->launch(); status != 0)
        return tl::unexpected<std::string>(uv_strerror(status));
    return process;
}

}  // namespace battleship
