# Few systems package libogg with CMake files of its own.
find_path(Ogg_INCLUDE_DIR ogg/ogg.h REQUIRED)
find_library(Ogg_LIBRARY ogg REQUIRED)
add_library(Ogg::ogg UNKNOWN IMPORTED)
set_target_properties(Ogg::ogg PROPERTIES
    IMPORTED_LOCATION ${Ogg_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${Ogg_INCLUDE_DIR})
