set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")

add_library(unit_support STATIC support.c scene.c)
target_link_libraries(unit_support PUBLIC app PkgConfig::CMOCKA)

foreach(name autosave blend_modes blob_store broadphase codec drawing ecs file formula gamepad life locale maths music
    noise physics_crush physics_laws physics_masks physics_model physics_probe physics_slopes saves
    schedule seats shapes sprites suggest text thread_pool view voices window)
  add_executable(test_${name} ${name}.c)
  target_link_libraries(test_${name} PRIVATE unit_support)
  add_test(NAME unit/${name} COMMAND test_${name})
endforeach()
set_tests_properties(unit/thread_pool unit/schedule PROPERTIES LABELS threads)
target_compile_definitions(test_autosave PRIVATE FORMATS="${PROJECT_SOURCE_DIR}/tests/formats")
target_compile_definitions(test_seats PRIVATE SOURCES="${PROJECT_SOURCE_DIR}")
target_compile_definitions(test_text PRIVATE FONT="${data}/font.otf")
target_compile_definitions(test_drawing PRIVATE FONT="${data}/font.otf")

pkg_search_module(LUA REQUIRED IMPORTED_TARGET lua5.4 lua-5.4 lua54 lua)
target_link_libraries(test_formula PRIVATE PkgConfig::LUA)

add_library(plain_noise STATIC "${PROJECT_SOURCE_DIR}/engine/formula/noise.c")
target_compile_definitions(plain_noise PRIVATE LOAM_PLAIN_LANES noise_fill=noise_fill_plain)
target_compile_options(plain_noise PRIVATE -O0)
target_link_libraries(plain_noise PRIVATE formula)
target_link_libraries(test_noise PRIVATE plain_noise)

add_executable(test_editor editor.c)
target_link_libraries(test_editor PRIVATE app)
add_test(NAME unit/editor COMMAND test_editor "${CMAKE_CURRENT_SOURCE_DIR}/editor.lua")
add_test(NAME unit/tool_text COMMAND test_editor "${CMAKE_CURRENT_SOURCE_DIR}/tool_text.lua")
add_test(NAME unit/editor_backups
  COMMAND test_editor "${CMAKE_CURRENT_SOURCE_DIR}/editor_backups.lua")
add_test(NAME unit/editor_names COMMAND test_editor "${CMAKE_CURRENT_SOURCE_DIR}/editor_names.lua")
add_test(NAME unit/editor_panels COMMAND test_editor "${CMAKE_CURRENT_SOURCE_DIR}/editor_panels.lua")
add_test(NAME unit/editor_structures
  COMMAND test_editor "${CMAKE_CURRENT_SOURCE_DIR}/editor_structures.lua")

add_library(unit_playing STATIC playing.c world_dump.c)
target_compile_definitions(unit_playing PUBLIC SOURCES="${PROJECT_SOURCE_DIR}")
target_link_libraries(unit_playing PUBLIC unit_support)
foreach(name backups damaged_saves killed_saves mod_sequences)
  add_executable(test_${name} ${name}.c)
  target_link_libraries(test_${name} PRIVATE unit_playing)
  add_test(NAME unit/${name} COMMAND test_${name})
endforeach()

add_library(unit_generated STATIC generated.c)
target_compile_definitions(unit_generated PRIVATE SOURCES="${PROJECT_SOURCE_DIR}")
target_link_libraries(unit_generated PUBLIC unit_support)
foreach(name liquids structures terrain)
  add_executable(test_${name} ${name}.c)
  target_link_libraries(test_${name} PRIVATE unit_generated)
  add_test(NAME unit/${name} COMMAND test_${name})
endforeach()
set_tests_properties(unit/structures PROPERTIES LABELS threads)

# These start first, so that no core is left idle at the end.
set_tests_properties(unit/damaged_saves unit/mod_sequences PROPERTIES COST 50)
