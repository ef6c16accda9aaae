#pragma once

#include <csignal>
#include <string>

#include <sys/wait.h>
#include <unistd.h>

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
        kill(process_, SIGTERM);
        waitpid(process_, nullptr, 0);
    }
    BackgroundCommand(const BackgroundCommand&) = delete;
    BackgroundCommand& operator=(const BackgroundCommand&) = delete;

private:
    pid_t process_;
};

}  // namespace battleship
