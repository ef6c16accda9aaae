#include "engine/io/files/file_claim.hpp"

#include "engine/io/files/safe_write.hpp"

#if defined(_WIN32)
#include <windows.h>
#else
#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace battleship {

#if defined(_WIN32)

FileClaim::FileClaim(std::filesystem::path lockFile) : lockFile_(std::move(lockFile)) {
    makePrivateFolders(lockFile_.parent_path());
    handle_ = reinterpret_cast<std::intptr_t>(CreateFileW(lockFile_.c_str(), GENERIC_WRITE, 0,
                                                          nullptr, OPEN_ALWAYS,
                                                          FILE_FLAG_DELETE_ON_CLOSE, nullptr));
    heldElsewhere_ = handle_ == noHandle && GetLastError() == ERROR_SHARING_VIOLATION;
}

FileClaim::~FileClaim() {
    if (handle_ != noHandle) CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

#else

FileClaim::FileClaim(std::filesystem::path lockFile) : lockFile_(std::move(lockFile)) {
    makePrivateFolders(lockFile_.parent_path());
    while (true) {
        const int descriptor =
            open(lockFile_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
        if (descriptor < 0) return;
        if (flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
            heldElsewhere_ = errno == EWOULDBLOCK;
            close(descriptor);
            return;
        }
        // The last holder may have removed the file between its opening and its locking.
        struct stat status {};
        if (fstat(descriptor, &status) != 0 || status.st_nlink > 0) {
            handle_ = descriptor;
            return;
        }
        close(descriptor);
    }
}

FileClaim::~FileClaim() {
    if (handle_ == noHandle) return;
    unlink(lockFile_.c_str());
    close(static_cast<int>(handle_));
}

#endif

}  // namespace battleship
