#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace battleship {

/// Collects all that is wrong with one file, as printable lines that begin with its name.
class FileFaults {
public:
    explicit FileFaults(const std::filesystem::path& file);

    void add(std::string_view cause);
    void addOnLine(int line, std::string_view cause);
    /// Names the line on which the text read so far ends.
    void addAtEndOf(std::string_view textSoFar, std::string_view cause);

    const std::vector<std::string>& lines() const { return lines_; }

private:
    std::string fileName_;
    std::vector<std::string> lines_;
};

}  // namespace battleship
