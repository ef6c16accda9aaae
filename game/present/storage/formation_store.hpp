#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/rules/ship.hpp"
#include "engine/text/phrase.hpp"

namespace battleship {

inline constexpr std::size_t longestFormationName = 28;

struct SavedFormation {
    std::string name;
    std::filesystem::path file;
};

/// The player's named formations: a folder of ordinary placement files, each named for one.
class FormationStore {
public:
    explicit FormationStore(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// By name. No file is opened.
    Fallible<std::vector<SavedFormation>> list() const;
    /// Names that differ only in case are one, as they are on some disks.
    std::optional<SavedFormation> find(std::string_view name) const;
    /// "Formation 3": the first such name that is free.
    std::string freeName() const;

    /// Replaces any of the same name.
    Fallible<SavedFormation> save(std::string_view name, const Fleet& fleet) const;

private:
    std::filesystem::path folder_;
};

}  // namespace battleship
