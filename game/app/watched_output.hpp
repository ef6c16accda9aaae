#pragma once

#include <cerrno>
#include <cstdio>
#include <iostream>
#include <streambuf>
#include <system_error>

namespace battleship {

/// Stands between std::cout and standard output while it lives, and remembers why a write failed.
class WatchedOutput final : public std::streambuf {
public:
    WatchedOutput() : original_(std::cout.rdbuf(this)) {}
    ~WatchedOutput() override { std::cout.rdbuf(original_); }
    WatchedOutput(const WatchedOutput&) = delete;
    WatchedOutput& operator=(const WatchedOutput&) = delete;

    /// Sends on what is still waiting, and gives the first failure.
    std::error_code finish() {
        sync();
        return failure_;
    }

private:
    int_type overflow(int_type byte) override {
        const bool sent = byte == traits_type::eof() || std::fputc(byte, stdout) != EOF;
        return noted(sent) ? traits_type::not_eof(byte) : traits_type::eof();
    }
    int sync() override { return noted(std::fflush(stdout) == 0) ? 0 : -1; }

    bool noted(bool succeeded) {
        if (!succeeded && !failure_) failure_ = {errno, std::generic_category()};
        return succeeded;
    }

    std::streambuf* original_;
    std::error_code failure_;
};

}  // namespace battleship
