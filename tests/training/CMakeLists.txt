find_package(Eigen3 3.4 REQUIRED NO_MODULE)

# Its time goes on arithmetic, which is no use unoptimised.
add_executable(doctrine EXCLUDE_FROM_ALL drill.cpp luck.cpp pupil.cpp train.cpp)
battleship_compile_options(doctrine)
target_compile_definitions(doctrine PRIVATE PROJECT_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(doctrine PRIVATE io Eigen3::Eigen)
