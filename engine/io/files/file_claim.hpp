#pragma once

#include <cstdint>
#include <filesystem>

namespace battleship {

/// Tells other copies of the game that something is in use, through a lock on an empty file that
/// exists only meanwhile. It ends with its process, however that ends.
class FileClaim {
public:
    explicit FileClaim(std::filesystem::path lockFile);
    ~FileClaim();
    FileClaim(const FileClaim&) = delete;
    FileClaim& operator=(const FileClaim&) = delete;

    /// False too where no lock can be made, since a read-only disk must not stop play.
    bool heldElsewhere() const { return heldElsewhere_; }

private:
    static constexpr std::intptr_t noHandle = -1;

    std::filesystem::path lockFile_;
    std::intptr_t handle_ = noHandle;
    bool heldElsewhere_ = false;
};

}  // namespace battleship
