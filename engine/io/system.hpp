#pragma once

#include <cstdio>
#include <ctime>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace battleship {

/// The program's name and arguments as UTF-8.
std::vector<std::string> programArguments(int argc, const char* const* argv);
/// Has the console read and write UTF-8, and a limit on file size fail a save as a full disk does,
/// rather than end the program.
void prepareProcess();

/// The running program's own file, with links followed. Empty if the system will not say.
std::filesystem::path programFile();

/// The folders under which this user's programs keep their settings and their data. Empty if there
/// is none.
std::filesystem::path userConfigHome();
std::filesystem::path userDataHome();

/// Empty if there is none.
std::filesystem::path userHome();

/// The path as printable UTF-8, and the path that some UTF-8 names.
std::string nameOf(const std::filesystem::path& path);
std::filesystem::path pathNamed(std::string_view name);

/// Opens a new file for writing. Null if it exists or cannot be made.
std::FILE* createFile(const std::filesystem::path& file);
bool syncToDisk(std::FILE* stream);
/// Makes the names in a folder survive a power cut, where the file system offers that.
void syncFolder(const std::filesystem::path& folder);

bool isTerminal(std::FILE* stream);
/// Has standard input read no further than it is asked to. Call it before the first read.
void stopReadingAhead();
/// True if there is input, or its end has come. It cannot see what has been read ahead.
bool inputIsWaiting();

std::tm universalTime(std::time_t moment);
std::tm localTime(std::time_t moment);

}  // namespace battleship
