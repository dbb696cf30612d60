# Links all of each library with only the libraries that it names, so that the build fails if it
# calls upward. The program as a whole would link either way.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
add_library(empty_main OBJECT main.c)
get_property(libraries GLOBAL PROPERTY LOAM_LIBRARIES)
foreach(name ${libraries})
  add_executable(only_${name})
  target_link_libraries(only_${name} PRIVATE
    empty_main -Wl,--whole-archive ${name} -Wl,--no-whole-archive)
endforeach()

add_test(NAME layers/includes
  COMMAND "${LUA_PROGRAM}" "${CMAKE_CURRENT_SOURCE_DIR}/includes.lua" "${PROJECT_SOURCE_DIR}/engine")
