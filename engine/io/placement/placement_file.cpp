#include "engine/io/placement/placement_file.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/io/files/text_file.hpp"
#include "engine/io/placement/drawn_grid.hpp"
#include "engine/io/placement/placement_check.hpp"
#include "engine/io/system.hpp"
#include "engine/rules/notation.hpp"
#include "engine/rules/placement.hpp"

namespace battleship {

namespace fs = std::filesystem;

tl::expected<Fleet, Faults> readPlacementFile(const fs::path& file, const Rules& rules, Side side,
                                              const std::vector<SharedRules>& otherRuleSets,
                                              const Phrase::Lookup& language) {
    FileFaults faults(file);
    // TRANSLATORS: the code page in which a spreadsheet saves plain CSV in your language.
    const std::string codePage = phrase("windows-1252").in(language);
    const auto text = readSpreadsheetText(file, faults, codePage);
    if (!text) return tl::unexpected(faults.listed());
    const ShipNames names(rules.fleets[side], language);
    const auto entries = findPlacementEntries(*text, names);
    const auto placesShip = [&](const PlacementEntry& entry) {
        return names.find(entry.ship) &&
               (entry.doubt != PlacementEntry::Doubt::None || parseCell(entry.cell));
    };
    if (std::ranges::none_of(entries, placesShip) && looksLikeDrawnGrid(*text)) {
        faults.addOnLine(
            1, phrase("this looks like a drawn grid, which is not read; expected a line for each "
                      "ship, with its first cell and direction, such as {example}",
                      placementLine({rules.fleets[side].front().id, {}})));
        return tl::unexpected(faults.listed());
    }
    const Fleet fleet = checkPlacementEntries(entries, names, rules, side, otherRuleSets, faults);
    if (!faults.listed().empty()) return tl::unexpected(faults.listed());
    return inRuleOrder(rules, side, fleet);
}

std::string placementLine(const Ship& ship) {
    return fmt::format("{},{},{}", ship.id, cellName(ship.berth.origin),
                       ship.berth.axis == Axis::Across ? "HR" : "VD");
}

std::string placementText(const Fleet& fleet) {
    std::string text;
    for (const Ship& ship : fleet) text += placementLine(ship) + '\n';
    return text;
}

std::optional<fs::path> findPlacementFile(const Rules& rules, const Folders& folders) {
    if (rules.placementFile.empty()) return std::nullopt;
    const fs::path name = pathNamed(rules.placementFile);
    for (const fs::path& file : {name, folders.playerConfig / name, folders.shippedConfig / name}) {
        if (existsOrIsLink(file)) return file;
    }
    return name;
}

}  // namespace battleship
