set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")

add_executable(test_soak soak.c)
target_link_libraries(test_soak PRIVATE app)
target_compile_definitions(test_soak PRIVATE SOURCE="${PROJECT_SOURCE_DIR}")
foreach(function os_seconds os_sleep tool_layer_frame display_present mixer_play script_ready
    session_frame file_watcher_changed window_begin_frame display_draw display_overlay world_tick)
  target_link_options(test_soak PRIVATE "LINKER:--wrap=${function}")
endforeach()

add_test(NAME soak/platformer COMMAND test_soak platformer 6000)
add_test(NAME soak/survival COMMAND test_soak survival 3000)
add_test(NAME soak/editor COMMAND test_soak editor 600)
