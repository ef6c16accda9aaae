#pragma once

#include <array>
#include <cstdio>
#include <stdexcept>
#include <string>

#include <sys/wait.h>

#include "tests/support/text.hpp"

namespace battleship {

struct Ran {
    int status = 0;
    std::string output;

    bool says(const std::string& words) const { return mentions(output, words); }
};

/// Runs a shell command and gathers its standard output.
inline Ran shell(const std::string& command) {
    FILE* pipe = popen(command.c_str(), "r");
    if (pipe == nullptr) throw std::runtime_error("cannot run " + command);
    Ran ran;
    std::array<char, 4096> buffer{};
    while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), pipe))
        ran.output.append(buffer.data(), count);
    const int result = pclose(pipe);
    ran.status = WIFEXITED(result) ? WEXITSTATUS(result) : -1;
    return ran;
}

}  // namespace battleship
