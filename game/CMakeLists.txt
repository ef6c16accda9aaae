set(engine text rules match proof ai session correspondence analysis arena campaign career io
    bots tournament)
set(linking protocol network)
# From the top down, which also starts the longest compiles first.
add_layer(app USES ${engine} ${linking} language media sockets processes present view scenes platform
    terminal LIBRARIES CLI11::CLI11)
add_layer(scenes USES ${engine} ${linking} language media present view)
add_layer(terminal USES ${engine} ${linking} language present)
add_layer(view USES ${engine} language media present)
add_layer(present USES ${engine} ${linking} language media LIBRARIES Threads::Threads)
add_layer(platform USES text rules io language media LIBRARIES ${sfml} OpenGL::GL)
add_layer(processes USES text session io bots LIBRARIES uv::uv)
add_layer(sockets USES text rules ${linking}
    LIBRARIES asio::asio mosquitto::mosquitto Threads::Threads)
add_layer(network USES text session protocol)
add_layer(protocol USES text rules proof session correspondence io LIBRARIES sodium::sodium)
add_layer(media FAST USES text LIBRARIES ogg::ogg Threads::Threads)
add_layer(language USES text LIBRARIES Boost::locale)

if(WIN32)
    target_link_libraries(sockets PRIVATE ws2_32 mswsock iphlpapi)
endif()
if(UNIX AND NOT APPLE)
    find_package(X11 REQUIRED)
    target_link_libraries(platform PRIVATE X11::X11 X11::Xrandr)
    target_compile_definitions(platform PRIVATE BATTLESHIP_X11)
endif()
target_compile_definitions(app PRIVATE BATTLESHIP_VERSION="${PROJECT_VERSION}")

add_executable(battleship main.cpp)
battleship_compile_options(battleship)
target_link_libraries(battleship PRIVATE app)
set_target_properties(battleship PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)

# Links rather than copies, so that editing a file changes the game with no rebuild.
if(NOT PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
    foreach(folder assets config)
        file(RELATIVE_PATH original ${PROJECT_BINARY_DIR} ${PROJECT_SOURCE_DIR}/${folder})
        file(CREATE_LINK ${original} ${PROJECT_BINARY_DIR}/${folder} SYMBOLIC RESULT ignored)
    endforeach()
endif()
include(${PROJECT_SOURCE_DIR}/.cmake/fonts.cmake)
include(${PROJECT_SOURCE_DIR}/.cmake/languages.cmake)
