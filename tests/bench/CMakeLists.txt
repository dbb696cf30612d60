enable_language(CXX)
find_path(ENTT_INCLUDE entt/entt.hpp REQUIRED HINTS "${PROJECT_SOURCE_DIR}/build/tools/entt/include")

file(GLOB sources CONFIGURE_DEPENDS *.c *.cpp)
add_executable(bench ${sources})
set_source_files_properties(entt.cpp PROPERTIES COMPILE_OPTIONS -O3)
target_compile_features(bench PRIVATE cxx_std_20)
target_compile_definitions(bench PRIVATE BENCH_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}"
  LOAM_PROGRAM="$<TARGET_FILE:loam>")
add_dependencies(bench loam)
target_include_directories(bench SYSTEM PRIVATE "${ENTT_INCLUDE}")
target_link_libraries(bench PRIVATE app box2d chipmunk)
