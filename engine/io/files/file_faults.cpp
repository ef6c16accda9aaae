#include "engine/io/files/file_faults.hpp"

#include <algorithm>

#include "engine/io/system.hpp"

namespace battleship {

FileFaults::FileFaults(const std::filesystem::path& file) : fileName_(nameOf(file)) {}

void FileFaults::addOnLine(int line, Phrase cause) {
    if (count_ < mostListed) listed_.push_back({fileName_, line, std::move(cause)});
    if (count_ == mostListed)
        listed_.push_back({fileName_, 0, phrase("too many faults; the rest are not listed")});
    ++count_;
}

void FileFaults::addAtEndOf(std::string_view textSoFar, Phrase cause) {
    addOnLine(full() ? 0 : 1 + static_cast<int>(std::ranges::count(textSoFar, '\n')),
              std::move(cause));
}

void FileFaults::addUnread(Phrase cause) {
    unread_ = true;
    add(std::move(cause));
}

}  // namespace battleship
