#include "engine/io/system.hpp"

#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <string>

#include <fcntl.h>

#include "engine/io/files/folders.hpp"
#include "engine/text/unicode.hpp"
#if defined(_WIN32)
#include <conio.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>
#else
#include <poll.h>
#include <unistd.h>
#endif
#if defined(__APPLE__)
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

/// Only Linux and its like keep settings and data apart.
fs::path userFolder(const std::string& variable, [[maybe_unused]] const fs::path& underHome) {
    if (fs::path chosen = folderInVariable(variable); !chosen.empty()) return chosen;
#if defined(_WIN32)
    return folderInVariable("APPDATA");
#elif defined(__APPLE__)
    return fileIn(userHome(), "Library/Application Support");
#else
    return fileIn(userHome(), underHome);
#endif
}

std::string utf8Of(const fs::path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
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

std::vector<std::string> programArguments(int argc, [[maybe_unused]] const char* const* argv) {
#if defined(_WIN32)
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &argc);
    std::vector<std::string> arguments;
    for (int index = 0; index < argc; ++index) arguments.push_back(utf8Of(wide[index]));
    LocalFree(wide);
    return arguments;
#else
    return {argv, argv + argc};
#endif
}

void prepareProcess() {
#if defined(_WIN32)
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
#else
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

fs::path programFile() {
    std::error_code ignored;
    return fs::canonical(linkToProgram(), ignored);
}

fs::path userConfigHome() {
    return userFolder("XDG_CONFIG_HOME", ".config");
}

fs::path userDataHome() {
    return userFolder("XDG_DATA_HOME", ".local/share");
}

fs::path userHome() {
#if defined(_WIN32)
    return folderInVariable("USERPROFILE");
#else
    return folderInVariable("HOME");
#endif
}

std::string nameOf(const fs::path& path) {
    return printable(utf8Of(path));
}

fs::path pathNamed(std::string_view name) {
    return std::u8string(name.begin(), name.end());
}

std::FILE* createFile(const fs::path& file) {
#if defined(_WIN32)
    // The C library that MinGW uses rejects the "x" of fopen.
    const int descriptor =
        _wopen(file.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return descriptor < 0 ? nullptr : _fdopen(descriptor, "wb");
#else
    return std::fopen(file.c_str(), "wbx");
#endif
}

bool syncToDisk(std::FILE* stream) {
#if defined(_WIN32)
    return std::fflush(stream) == 0 && _commit(_fileno(stream)) == 0;
#else
    return std::fflush(stream) == 0 && fsync(fileno(stream)) == 0;
#endif
}

void syncFolder([[maybe_unused]] const fs::path& folder) {
#if !defined(_WIN32)
    const int descriptor = open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
#endif
}

bool isTerminal(std::FILE* stream) {
#if defined(_WIN32)
    return _isatty(_fileno(stream)) != 0;
#else
    return isatty(fileno(stream)) != 0;
#endif
}

void stopReadingAhead() {
    std::setvbuf(stdin, nullptr, _IONBF, 0);
}

bool inputIsWaiting() {
#if defined(_WIN32)
    if (isTerminal(stdin)) return _kbhit() != 0;
    DWORD bytes = 0;
    return PeekNamedPipe(GetStdHandle(STD_INPUT_HANDLE), nullptr, 0, nullptr, &bytes, nullptr) ==
               0 ||
           bytes > 0;
#else
    pollfd input{STDIN_FILENO, POLLIN, 0};
    return poll(&input, 1, 0) > 0;
#endif
}

std::tm universalTime(std::time_t moment) {
    std::tm parts{};
#if defined(_WIN32)
    gmtime_s(&parts, &moment);
#else
    gmtime_r(&moment, &parts);
#endif
    return parts;
}

std::tm localTime(std::time_t moment) {
    std::tm parts{};
#if defined(_WIN32)
    localtime_s(&parts, &moment);
#else
    localtime_r(&moment, &parts);
#endif
    return parts;
}

}  // namespace battleship
