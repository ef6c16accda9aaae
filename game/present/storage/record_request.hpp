#pragma once

#include <filesystem>
#include <string>

#include "engine/io/files/folders.hpp"
#include "engine/session/record.hpp"
#include "game/present/storage/warnings.hpp"

namespace battleship {

/// Carries out --record. It replaces only an empty file or an earlier match record.
class RecordRequest {
public:
    explicit RecordRequest(std::filesystem::path file) : file_(std::move(file)) {}

    /// Whether a record may be written there, to be asked before play.
    Fallible<> check(const Folders& folders) const;
    /// A rematch goes beside the first record, under the next number that may be used. False if it
    /// could not be written. A match between two machines is written again as its proof arrives.
    bool write(const Record& record, Warnings& warnings);
    bool hasFailed() const { return failed_; }
    std::filesystem::path nextFile() const;

private:
    std::filesystem::path file_;
    int nextNumber_ = 1;
    std::string lastId_;
    bool failed_ = false;
};

}  // namespace battleship
