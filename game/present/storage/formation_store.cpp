#include "game/present/storage/formation_store.hpp"

#include <algorithm>
#include <set>

#include "engine/io/files/file_names.hpp"
#include "engine/io/files/safe_write.hpp"
#include "engine/io/placement/placement_file.hpp"
#include "engine/io/system.hpp"
#include "engine/text/unicode.hpp"
#include "game/language/translation.hpp"
#include "game/present/storage/store_files.hpp"

namespace battleship {

Fallible<std::vector<SavedFormation>> FormationStore::list() const {
    const auto files = filesIn(folder_, placementFileEndings);
    if (!files) return tl::unexpected(files.error());
    std::vector<SavedFormation> formations;
    for (const std::filesystem::path& file : *files)
        formations.push_back({nameInStem(nameOf(file.stem())), file});
    return formations;
}

std::optional<SavedFormation> FormationStore::find(std::string_view name) const {
    const std::string wanted = caseFolded(trimmed(name));
    for (const SavedFormation& formation : list().value_or(std::vector<SavedFormation>())) {
        if (caseFolded(formation.name) == wanted) return formation;
    }
    return std::nullopt;
}

std::string FormationStore::freeName() const {
    std::set<std::string> taken;
    for (const SavedFormation& formation : list().value_or(std::vector<SavedFormation>()))
        taken.insert(caseFolded(formation.name));
    const auto numbered = [](std::size_t number) { return tr("Formation {number}", number); };
    std::size_t number = 1;
    while (number <= taken.size() && taken.contains(caseFolded(numbered(number)))) ++number;
    return numbered(number);
}

Fallible<SavedFormation> FormationStore::save(std::string_view name, const Fleet& fleet) const {
    if (folder_.empty()) return failure("there is no folder to keep formations in");
    const std::string tidied = composed(trimmed(name));
    if (tidied.empty() || std::ranges::any_of(decodeUtf8(tidied), isControl))
        return failure("a formation needs a name of one line");
    SavedFormation saved = find(tidied).value_or(
        SavedFormation{tidied, folder_ / pathNamed(stemForName(tidied) + ".csv")});
    if (const auto written = writeSafely(saved.file, placementText(fleet)); !written)
        return tl::unexpected(written.error());
    return saved;
}

}  // namespace battleship
