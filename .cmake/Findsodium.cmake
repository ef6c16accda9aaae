# Few systems package libsodium with CMake files of its own.
find_path(sodium_INCLUDE_DIR sodium.h REQUIRED)
find_library(sodium_LIBRARY NAMES sodium libsodium REQUIRED)
add_library(sodium::sodium UNKNOWN IMPORTED)
set_target_properties(sodium::sodium PROPERTIES
    IMPORTED_LOCATION ${sodium_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${sodium_INCLUDE_DIR})
