# The build for Windows: loam.exe, with its manifest and icon, and loam.com beside it.

set(here "${CMAKE_CURRENT_LIST_DIR}")
target_sources(platform PRIVATE "${here}/../posix/page.c")

# MinGW's isnan and its kin are macros with a branch for floats, which is warned of though unused.
target_compile_options(platform PUBLIC -Wno-float-conversion)

enable_language(RC)
set(small_icon "${PROJECT_SOURCE_DIR}/assets/core/icon.png")
set(large_icon "${PROJECT_SOURCE_DIR}/engine/app/packaging/loam.png")
file(SIZE "${small_icon}" small_icon_size)
file(SIZE "${large_icon}" large_icon_size)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${small_icon}" "${large_icon}")
configure_file("${here}/loam.rc.in" loam.rc @ONLY)
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/loam.rc" PROPERTIES
  OBJECT_DEPENDS "${here}/loam.manifest;${small_icon};${large_icon}")
add_library(resources OBJECT "${CMAKE_CURRENT_BINARY_DIR}/loam.rc")
target_link_libraries(loam PRIVATE resources)

# Each thread gets the 8 MB of stack that it has on Linux. sqrt.c says why it is asked for first.
set_target_properties(loam PROPERTIES WIN32_EXECUTABLE ON)
target_link_options(loam PRIVATE -Wl,--gc-sections,--stack,8388608,--undefined=sqrt)

add_executable(console_program "${here}/console_program/main.c")
target_include_directories(console_program PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
set_target_properties(console_program PROPERTIES OUTPUT_NAME loam SUFFIX .com)

install(TARGETS loam console_program RUNTIME DESTINATION . COMPONENT runtime)
