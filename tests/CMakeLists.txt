find_package(doctest REQUIRED)

add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PUBLIC doctest::doctest)

# add_test_program(FOLDER layer...): one program from every source file in the folder.
function(add_test_program folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${folder}_tests ${sources})
    battleship_compile_options(${folder}_tests)
    target_link_libraries(${folder}_tests PRIVATE test_main ${ARGN})
    target_compile_definitions(${folder}_tests PRIVATE
        PROJECT_ROOT="${PROJECT_SOURCE_DIR}" DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
    # Tests compile in half the time unoptimised, and the work is done in the layers.
    target_compile_options(${folder}_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    add_test(NAME ${folder} COMMAND ${folder}_tests)
endfunction()

add_test_program(engine io)
