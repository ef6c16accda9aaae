find_package(doctest REQUIRED)

add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PUBLIC doctest::doctest)

# test_compile_options(TARGET [HOT])
# Tests compile in half the time unoptimised, and few but the layers do much work.
function(test_compile_options target)
    battleship_compile_options(${target})
    target_compile_definitions(${target} PRIVATE
        PROJECT_ROOT="${PROJECT_SOURCE_DIR}" BATTLESHIP_PROGRAM="$<TARGET_FILE:battleship>"
        DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
    if(HOT IN_LIST ARGN)
        optimise(${target} 1)
    else()
        optimise(${target} 0)
    endif()
endfunction()

# add_test_program(FOLDER layer...): one program from every source file in the folder.
function(add_test_program folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${folder}_tests ${sources})
    test_compile_options(${folder}_tests)
    target_link_libraries(${folder}_tests PRIVATE test_main ${ARGN})
endfunction()

# add_rig(NAME source... [HOT] USES layer...): a program that measures or stresses the game.
function(add_rig name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG HOT "" USES)
    add_executable(${name} ${ARG_UNPARSED_ARGUMENTS})
    test_compile_options(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE ${ARG_USES})
endfunction()

add_test_program(engine io analysis arena)
add_test(NAME engine COMMAND engine_tests)
add_rig(ai_bench bench/ai_bench.cpp USES io analysis arena)
if(BATTLESHIP_TRAINING)
    add_subdirectory(training)
endif()

# The rest runs the program through a POSIX shell.
if(NOT UNIX)
    return()
endif()

add_library(fuzz_targets STATIC fuzz/targets.cpp)
test_compile_options(fuzz_targets)
target_link_libraries(fuzz_targets PUBLIC terminal)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_rig(fuzzer fuzz/fuzzer.cpp USES fuzz_targets -fsanitize=fuzzer)
endif()

find_package(Freetype REQUIRED)
add_library(font_metrics STATIC support/font_metrics.cpp)
test_compile_options(font_metrics HOT)
target_link_libraries(font_metrics PUBLIC scenes processes PRIVATE Freetype::Freetype)

set(catalogue ${PROJECT_SOURCE_DIR}/assets/languages/battleship.pot)
set(made_up ${PROJECT_BINARY_DIR}/locale/xx/LC_MESSAGES/battleship.mo)
add_custom_command(OUTPUT ${made_up} DEPENDS ${catalogue} support/make-up-language
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/support/make-up-language ${catalogue} ${made_up})
add_custom_target(made_up_language DEPENDS ${made_up})

add_test_program(game font_metrics terminal processes fuzz_targets)
add_dependencies(game_tests battleship made_up_language)
add_test(NAME game COMMAND game_tests)

add_test_program(network terminal sockets)
add_dependencies(network_tests battleship)
add_test(NAME network COMMAND network_tests)
add_rig(network_bench bench/network_bench.cpp USES present sockets asio::asio)

# The rest needs X11 and /proc.
if(APPLE)
    return()
endif()

add_library(desk STATIC support/desk.cpp)
test_compile_options(desk)
target_link_libraries(desk PUBLIC font_metrics)
add_dependencies(desk battleship)

add_test_program(window desk)
get_target_property(platform_libraries platform LINK_LIBRARIES)
if(NOT sfml-audio IN_LIST platform_libraries)
    target_compile_definitions(window_tests PRIVATE WITHOUT_OPENAL)
endif()
add_test(NAME window
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/window/on-virtual-desktop $<TARGET_FILE:window_tests>)
# Software rendering needs every core to keep up with the keys and clicks.
set_tests_properties(window PROPERTIES RUN_SERIAL ON)

add_rig(window_bench bench/window_bench.cpp USES desk platform)
add_rig(stress_matches stress/matches.cpp HOT USES io)
add_rig(stress_spectate stress/spectate.cpp USES desk)
