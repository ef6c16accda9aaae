#pragma once

namespace battleship {

/// Throws away standard error while it lives. Audio libraries write screenfuls there when they
/// find no device.
class QuietStandardError {
public:
    QuietStandardError();
    ~QuietStandardError();
    QuietStandardError(const QuietStandardError&) = delete;
    QuietStandardError& operator=(const QuietStandardError&) = delete;

private:
    int saved_ = -1;
};

}  // namespace battleship
