#pragma once

#include <csignal>
#include <string>

#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/eventually.hpp"

namespace battleship {

/// A shell command that runs for as long as this lives. Its last step must begin with `exec`.
class BackgroundCommand {
public:
    explicit BackgroundCommand(const std::string& command) : process_(fork()) {
        if (process_ != 0) return;
        execlp("bash", "bash", "-c", command.c_str(), nullptr);
        _exit(127);
    }
    ~BackgroundCommand() {
        if (process_ < 0) return;
        // Openbox sleeps through a signal that comes just before it waits for an event.
        const bool ended = eventually([this] {
            kill(process_, SIGTERM);
            return waitpid(process_, nullptr, WNOHANG) != 0;
        });
        if (ended) return;
        kill(process_, SIGKILL);
        waitpid(process_, nullptr, 0);
    }
    BackgroundCommand(const BackgroundCommand&) = delete;
    BackgroundCommand& operator=(const BackgroundCommand&) = delete;

private:
    pid_t process_;
};

}  // namespace battleship
