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

    /// For a file whose content was never seen, and so may be sound.
    void addUnread(std::string_view cause);

    const std::vector<std::string>& lines() const { return lines_; }
    /// Those left out of a long list are counted too.
    std::size_t count() const { return count_; }
    /// No further fault will be listed, so none is worth much work.
    bool full() const { return count_ > mostListed; }
    bool unread() const { return unread_; }

private:
    static constexpr std::size_t mostListed = 100;

    void addAt(std::string_view place, std::string_view cause);

    std::string fileName_;
    std::vector<std::string> lines_;
    std::size_t count_ = 0;
    bool unread_ = false;
};

}  // namespace battleship
