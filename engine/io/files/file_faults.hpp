#pragma once

#include <algorithm>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "engine/io/system.hpp"
#include "engine/text/phrase.hpp"

namespace battleship {

struct Fault {
    std::string file;
    /// Counting from 1, or 0 where no one line is at fault.
    int line = 0;
    Phrase cause;

    /// `FILE:LINE: cause`.
    Phrase located() const {
        return file + (line > 0 ? ':' + std::to_string(line) : "") + ": " + cause;
    }
};

using Faults = std::vector<Fault>;

/// Collects all that is wrong with one file.
class FileFaults {
public:
    explicit FileFaults(const std::filesystem::path& file) : fileName_(nameOf(file)) {}

    void add(Phrase cause) { addOnLine(0, std::move(cause)); }
    void addOnLine(int line, Phrase cause) {
        if (count_ < mostListed) listed_.push_back({fileName_, line, std::move(cause)});
        if (count_ == mostListed)
            listed_.push_back({fileName_, 0, phrase("too many faults; the rest are not listed")});
        ++count_;
    }

    /// Names the line on which the text read so far ends.
    void addAtEndOf(std::string_view textSoFar, Phrase cause) {
        addOnLine(full() ? 0 : 1 + static_cast<int>(std::ranges::count(textSoFar, '\n')),
                  std::move(cause));
    }

    /// For a file whose content was never seen, and so may be sound.
    void addUnread(Phrase cause) {
        unread_ = true;
        add(std::move(cause));
    }

    /// Says that the text breaks off, or is not in its syntax at all.
    void noteMalformed() { malformed_ = true; }

    const Faults& listed() const { return listed_; }
    /// Those left out of a long list are counted too.
    std::size_t count() const { return count_; }
    /// No further fault will be listed, so none is worth much work.
    bool full() const { return count_ > mostListed; }
    bool unread() const { return unread_; }
    bool malformed() const { return malformed_; }

private:
    static constexpr std::size_t mostListed = 100;

    std::string fileName_;
    Faults listed_;
    std::size_t count_ = 0;
    bool unread_ = false;
    bool malformed_ = false;
};

}  // namespace battleship
