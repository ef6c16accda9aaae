#include "game/platform/assets.hpp"

#include <fstream>
#include <sstream>
#include <utility>

#include <fmt/format.h>

namespace battleship {

Assets::Assets(std::filesystem::path folder, Report report)
    : folder_(std::move(folder)), report_(std::move(report)) {}

std::filesystem::path Assets::pathOf(std::string_view name) const {
    return (folder_ / name).lexically_normal();
}

bool Assets::exists(std::string_view name) const {
    std::error_code ignored;
    return std::filesystem::is_regular_file(pathOf(name), ignored);
}

bool Assets::load(std::string_view name, const Decoder& decode) const {
    const bool found = exists(name);
    if (found) {
        std::ostringstream content;
        content << std::ifstream(pathOf(name), std::ios::binary).rdbuf();
        std::string bytes = content.str();
        if (!bytes.empty() && decode(bytes)) return true;
    }
    report_(fmt::format("{} is {}. Reinstalling the game will restore it.", pathOf(name).string(),
                        found ? "damaged" : "missing"));
    return false;
}

}  // namespace battleship
