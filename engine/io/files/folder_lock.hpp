#pragma once

#include <cstdint>
#include <filesystem>

namespace battleship {

/// Keeps other copies of the game waiting while this one reads, changes and rewrites a folder's
/// files. It leaves nothing on disk and ends with its process. Where it cannot be had within two
/// seconds the work goes on without it, since a stopped game must not hang another.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

private:
    std::intptr_t handle_;
};

}  // namespace battleship
