#pragma once

#include <filesystem>
#include <functional>
#include <set>
#include <string>
#include <string_view>

namespace battleship {

/// Reads the files under assets/, and names any that is missing or damaged. SFML is only ever
/// handed bytes, because version 2 cannot open every path on Windows.
class Assets {
public:
    using Report = std::function<void(const std::string& problem)>;
    /// Returns whether the bytes made sense.
    using Decoder = std::function<bool(std::string& bytes)>;

    /// Throws if the whole folder is missing, since there would be nothing to see.
    Assets(std::filesystem::path folder, Report report);

    /// Reports the file, once, if it cannot be read or `decode` rejects it.
    bool load(std::string_view name, const Decoder& decode) const;

private:
    std::filesystem::path folder_;
    Report report_;
    mutable std::set<std::string> reported_;
};

}  // namespace battleship
