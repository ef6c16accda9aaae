#include "game/platform/quiet_standard_error.hpp"

#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>
#endif

namespace battleship {

#ifdef _WIN32

QuietStandardError::QuietStandardError() = default;
QuietStandardError::~QuietStandardError() = default;

#else

QuietStandardError::QuietStandardError() : saved_(dup(STDERR_FILENO)) {
    const int nowhere = open("/dev/null", O_WRONLY);
    if (nowhere < 0) return;
    if (saved_ >= 0) dup2(nowhere, STDERR_FILENO);
    close(nowhere);
}

QuietStandardError::~QuietStandardError() {
    if (saved_ < 0) return;
    dup2(saved_, STDERR_FILENO);
    close(saved_);
}

#endif

}  // namespace battleship
