# Few systems package libmosquitto with CMake files of its own.
find_path(mosquitto_INCLUDE_DIR mosquitto.h REQUIRED)
find_library(mosquitto_LIBRARY NAMES mosquitto libmosquitto REQUIRED)
add_library(mosquitto::mosquitto UNKNOWN IMPORTED)
set_target_properties(mosquitto::mosquitto PROPERTIES
    IMPORTED_LOCATION ${mosquitto_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${mosquitto_INCLUDE_DIR})
