#include "engine/io/files/folder_lock.hpp"

#if defined(_WIN32)
#include <windows.h>
#else
#include <cerrno>
#include <chrono>
#include <thread>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace battleship {
namespace {

constexpr int longestWaitMs = 2000;

}  // namespace

#if defined(_WIN32)

FolderLock::FolderLock(const std::filesystem::path& /*folder*/)
    : handle_(reinterpret_cast<std::intptr_t>(CreateMutexW(nullptr, FALSE, L"battleship-files"))) {
    WaitForSingleObject(reinterpret_cast<HANDLE>(handle_), longestWaitMs);
}

FolderLock::~FolderLock() {
    ReleaseMutex(reinterpret_cast<HANDLE>(handle_));
    CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

#else

FolderLock::FolderLock(const std::filesystem::path& folder)
    : handle_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
    const auto heldElsewhere = [&] {
        return flock(static_cast<int>(handle_), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    };
    for (int waited = 0; waited < longestWaitMs && heldElsewhere(); ++waited)
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

FolderLock::~FolderLock() {
    if (handle_ >= 0) close(static_cast<int>(handle_));
}

#endif

}  // namespace battleship
