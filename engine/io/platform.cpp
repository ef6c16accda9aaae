#include "engine/io/platform.hpp"

#include <cstdint>
#include <cstdlib>
#include <string>

#if defined(_WIN32)
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace battleship {
namespace {

namespace fs = std::filesystem;

/// A relative path counts as unset, as the XDG specification asks.
fs::path folderInVariable(const std::string& name) {
#if defined(_WIN32)
    const wchar_t* value = _wgetenv(fs::path(name).c_str());
#else
    const char* value = std::getenv(name.c_str());
#endif
    return value != nullptr && fs::path(value).is_absolute() ? fs::path(value) : fs::path();
}

fs::path usualConfigHome() {
#if defined(_WIN32)
    return folderInVariable("APPDATA");
#elif defined(__APPLE__)
    const fs::path home = folderInVariable("HOME");
    return home.empty() ? home : home / "Library" / "Application Support";
#else
    const fs::path home = folderInVariable("HOME");
    return home.empty() ? home : home / ".config";
#endif
}

fs::path linkToProgram() {
#if defined(_WIN32)
    constexpr DWORD longestPath = 32'768;
    std::wstring name(longestPath, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), longestPath));
    return name;
#elif defined(__APPLE__)
    std::uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::string name(size, '\0');
    _NSGetExecutablePath(name.data(), &size);
    return name.c_str();
#else
    return "/proc/self/exe";
#endif
}

}  // namespace

fs::path programFile() {
    std::error_code ignored;
    return fs::canonical(linkToProgram(), ignored);
}

fs::path userConfigHome() {
    const fs::path chosen = folderInVariable("XDG_CONFIG_HOME");
    return chosen.empty() ? usualConfigHome() : chosen;
}

}  // namespace battleship
