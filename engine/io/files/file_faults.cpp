#include "engine/io/files/file_faults.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/io/system.hpp"
#include "engine/io/text.hpp"

namespace battleship {

FileFaults::FileFaults(const std::filesystem::path& file) : fileName_(nameOf(file)) {}

void FileFaults::add(std::string_view cause) {
    addAt("", cause);
}

void FileFaults::addOnLine(int line, std::string_view cause) {
    addAt(fmt::format(":{}", line), cause);
}

void FileFaults::addAtEndOf(std::string_view textSoFar, std::string_view cause) {
    if (full()) return add(cause);
    const auto line = 1 + std::count(textSoFar.begin(), textSoFar.end(), '\n');
    addOnLine(static_cast<int>(line), cause);
}

void FileFaults::addUnread(std::string_view cause) {
    unread_ = true;
    add(cause);
}

void FileFaults::addAt(std::string_view place, std::string_view cause) {
    if (count_ < mostListed)
        lines_.push_back(printable(fmt::format("{}{}: {}", fileName_, place, cause)));
    if (count_ == mostListed)
        lines_.push_back(fmt::format("{}: too many faults; the rest are not listed", fileName_));
    ++count_;
}

}  // namespace battleship
