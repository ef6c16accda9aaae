#include "engine/io/files/folder_listing.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "engine/io/system.hpp"
#include "engine/text/unicode.hpp"

namespace battleship {

FolderListing listFolder(const std::filesystem::path& folder,
                         const std::vector<std::string_view>& endings) {
    // Each name is lowered once, and not at every comparison of a long sort.
    std::multimap<std::pair<bool, std::string>, FolderEntry> sorted;
    std::error_code error;
    for (std::filesystem::directory_iterator item(folder, error), end; !error && item != end;
         item.increment(error)) {
        std::error_code ignored;
        const FolderEntry entry{item->path(), nameOf(item->path().filename()),
                                item->is_directory(ignored)};
        const std::string name = lowerCase(entry.name);
        const auto isEnding = [&](std::string_view ending) { return name.ends_with(ending); };
        if (!name.starts_with('.') && (entry.isFolder || std::ranges::any_of(endings, isEnding)))
            sorted.emplace(std::pair(!entry.isFolder, name), entry);
    }
    std::vector<FolderEntry> entries;
    entries.reserve(sorted.size());
    for (auto& keyed : sorted) entries.push_back(std::move(keyed.second));
    return {entries, error};
}

}  // namespace battleship
