#include "engine/io/files/folder_listing.hpp"

#include <algorithm>
#include <tuple>

#include "engine/io/system.hpp"
#include "engine/text/unicode.hpp"

namespace battleship {

FolderListing listFolder(const std::filesystem::path& folder,
                         const std::vector<std::string_view>& endings) {
    std::vector<FolderEntry> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator item(folder, error), end; !error && item != end;
         item.increment(error)) {
        std::error_code ignored;
        const FolderEntry entry{item->path(), nameOf(item->path().filename()),
                                item->is_directory(ignored)};
        const auto isEnding = [name = lowerCase(entry.name)](std::string_view ending) {
            return name.ends_with(ending);
        };
        if (!entry.name.starts_with('.') &&
            (entry.isFolder || std::ranges::any_of(endings, isEnding)))
            entries.push_back(entry);
    }
    const auto order = [](const FolderEntry& entry) {
        return std::tuple(!entry.isFolder, lowerCase(entry.name));
    };
    std::ranges::sort(
        entries, [&](const FolderEntry& a, const FolderEntry& b) { return order(a) < order(b); });
    return {entries, error};
}

}  // namespace battleship
