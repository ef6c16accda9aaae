# Few systems package libuv with CMake files of its own.
find_path(uv_INCLUDE_DIR uv.h REQUIRED)
find_library(uv_LIBRARY NAMES uv libuv REQUIRED)
add_library(uv::uv UNKNOWN IMPORTED)
set_target_properties(uv::uv PROPERTIES
    IMPORTED_LOCATION ${uv_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${uv_INCLUDE_DIR})
