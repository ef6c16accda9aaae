#include "game/platform/assets.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "engine/io/system.hpp"
#include "game/language/translation.hpp"

namespace battleship {

Assets::Assets(std::filesystem::path folder, Report report)
    : folder_(std::move(folder)), report_(std::move(report)) {
    if (std::error_code ignored; !std::filesystem::is_directory(folder_, ignored))
        throw std::runtime_error(
            tr("the folder {folder} is missing. Reinstalling the game will restore it.",
               nameOf(folder_)));
}

bool Assets::load(std::string_view name, const Decoder& decode) const {
    const std::filesystem::path file = (folder_ / name).lexically_normal();
    std::error_code ignored;
    const bool found = std::filesystem::is_regular_file(file, ignored);
    if (found) {
        std::ostringstream content;
        content << std::ifstream(file, std::ios::binary).rdbuf();
        std::string bytes = content.str();
        if (!bytes.empty() && decode(bytes)) return true;
    }
    if (reported_.emplace(name).second)
        report_(
            found ? tr("{file} is damaged. Reinstalling the game will restore it.", nameOf(file))
                  : tr("{file} is missing. Reinstalling the game will restore it.", nameOf(file)));
    return false;
}

}  // namespace battleship
