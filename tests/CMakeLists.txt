find_package(doctest REQUIRED)

add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PUBLIC doctest::doctest)

function(test_compile_options target)
    battleship_compile_options(${target})
    target_compile_definitions(${target} PRIVATE
        PROJECT_ROOT="${PROJECT_SOURCE_DIR}" BATTLESHIP_PROGRAM="$<TARGET_FILE:battleship>"
        DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
    # Tests compile in half the time unoptimised, and the work is done in the layers.
    target_compile_options(${target} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
endfunction()

# add_test_program(FOLDER layer...): one program from every source file in the folder.
function(add_test_program folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${folder}_tests ${sources})
    test_compile_options(${folder}_tests)
    target_link_libraries(${folder}_tests PRIVATE test_main ${ARGN})
endfunction()

add_test_program(engine io)
add_test(NAME engine COMMAND engine_tests)

add_test_program(game scenes terminal)
add_dependencies(game_tests battleship)
add_test(NAME game COMMAND game_tests)

add_executable(ai_bench bench/ai_bench.cpp)
test_compile_options(ai_bench)
target_link_libraries(ai_bench PRIVATE io)

if(UNIX AND NOT APPLE)
    add_test_program(window scenes)
    add_dependencies(window_tests battleship)
    add_executable(window_bench bench/window_bench.cpp window/desk.cpp)
    test_compile_options(window_bench)
    target_link_libraries(window_bench PRIVATE scenes platform)
    add_dependencies(window_bench battleship)

    add_test(NAME window
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/window/on-virtual-desktop $<TARGET_FILE:window_tests>)
endif()
