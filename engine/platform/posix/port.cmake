find_package(Threads REQUIRED)
target_link_libraries(platform PUBLIC Threads::Threads rt)

# The runtime is this build's own code, linked again with the static libraries that
# scripts/runtimes.sh has built. It then needs no library to start but the system's C library.
file(GLOB static_libraries "${PROJECT_BINARY_DIR}/ports/linux/lib/*.a")
if(static_libraries)
  get_property(libraries GLOBAL PROPERTY LOAM_LIBRARIES)
  list(APPEND libraries stb)

  # Named as files, the engine's libraries don't bring the shared ones with them.
  list(TRANSFORM libraries REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
  add_executable(linux_runtime EXCLUDE_FROM_ALL $<TARGET_OBJECTS:loam>)
  add_dependencies(linux_runtime loam)
  target_link_libraries(linux_runtime PRIVATE
    -Wl,--start-group ${archives} ${static_libraries} -Wl,--end-group m Threads::Threads)
  target_link_options(linux_runtime PRIVATE -s -Wl,--gc-sections,-z,relro,-z,now)
  install(PROGRAMS $<TARGET_FILE:linux_runtime> RENAME loam DESTINATION .
    COMPONENT runtime EXCLUDE_FROM_ALL)
endif()
