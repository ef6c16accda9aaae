#include "engine/io/files/file_faults.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/io/system.hpp"
#include "engine/io/text.hpp"

namespace battleship {

FileFaults::FileFaults(const std::filesystem::path& file) : fileName_(nameOf(file)) {}

void FileFaults::add(std::string_view cause) {
    lines_.push_back(printable(fmt::format("{}: {}", fileName_, cause)));
}

void FileFaults::addOnLine(int line, std::string_view cause) {
    lines_.push_back(printable(fmt::format("{}:{}: {}", fileName_, line, cause)));
}

void FileFaults::addAtEndOf(std::string_view textSoFar, std::string_view cause) {
    const auto line = 1 + std::count(textSoFar.begin(), textSoFar.end(), '\n');
    addOnLine(static_cast<int>(line), cause);
}

}  // namespace battleship
