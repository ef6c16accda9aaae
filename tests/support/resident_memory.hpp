#pragma once

#include <fstream>
#include <stdexcept>
#include <string>

namespace battleship {

/// `process` is a number, or `self`. Linux only.
inline double residentMebibytes(const std::string& process) {
    std::ifstream status("/proc/" + process + "/status");
    for (std::string word; status >> word;) {
        if (double kibibytes = 0; word == "VmRSS:" && status >> kibibytes) return kibibytes / 1024;
    }
    throw std::runtime_error("process " + process + " is not running");
}

}  // namespace battleship
