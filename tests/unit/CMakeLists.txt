set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")

add_library(unit_support STATIC support.c scene.c)
target_link_libraries(unit_support PUBLIC store input PkgConfig::CMOCKA)

foreach(name broadphase codec ecs file formula gamepad life maths noise physics_laws physics_masks
    physics_crush physics_model physics_slopes thread_pool saves schedule blob_store suggest terrain)
  add_executable(test_${name} ${name}.c)
  target_link_libraries(test_${name} PRIVATE unit_support)
  add_test(NAME unit/${name} COMMAND test_${name})
endforeach()
set_tests_properties(unit/thread_pool unit/schedule PROPERTIES LABELS threads)
target_link_libraries(test_life PRIVATE app)
target_link_libraries(test_terrain PRIVATE app)

pkg_search_module(LUA REQUIRED IMPORTED_TARGET lua5.4 lua-5.4 lua54 lua)
target_link_libraries(test_formula PRIVATE PkgConfig::LUA)

add_library(plain_noise STATIC "${PROJECT_SOURCE_DIR}/engine/formula/noise.c")
target_compile_definitions(plain_noise PRIVATE LOAM_PLAIN_LANES noise_fill=noise_fill_plain)
target_compile_options(plain_noise PRIVATE -O0)
target_link_libraries(plain_noise PRIVATE formula)
target_link_libraries(test_noise PRIVATE plain_noise)

add_executable(test_voices voices.c)
target_link_libraries(test_voices PRIVATE unit_support audio)
add_test(NAME unit/voices COMMAND test_voices)

add_executable(test_autosave autosave.c)
target_compile_definitions(test_autosave PRIVATE FORMATS="${PROJECT_SOURCE_DIR}/tests/formats")
target_link_libraries(test_autosave PRIVATE unit_support app)
add_test(NAME unit/autosave COMMAND test_autosave)

add_executable(test_view view.c)
target_link_libraries(test_view PRIVATE unit_support app)
add_test(NAME unit/view COMMAND test_view)

add_executable(test_window window.c)
target_link_libraries(test_window PRIVATE unit_support app)
add_test(NAME unit/window COMMAND test_window)

add_executable(test_sprites sprites.c)
target_link_libraries(test_sprites PRIVATE unit_support app)
add_test(NAME unit/sprites COMMAND test_sprites)

add_executable(test_drawing drawing.c)
target_link_libraries(test_drawing PRIVATE unit_support app)
target_compile_definitions(test_drawing PRIVATE FONT="${data}/font.otf")
add_test(NAME unit/drawing COMMAND test_drawing)

add_executable(test_editor editor.c)
target_link_libraries(test_editor PRIVATE app)
add_test(NAME unit/editor COMMAND test_editor "${CMAKE_CURRENT_SOURCE_DIR}/editor.lua")
add_test(NAME unit/tool_text COMMAND test_editor "${CMAKE_CURRENT_SOURCE_DIR}/tool_text.lua")
add_test(NAME unit/editor_backups
  COMMAND test_editor "${CMAKE_CURRENT_SOURCE_DIR}/editor_backups.lua")
add_test(NAME unit/editor_panels COMMAND test_editor "${CMAKE_CURRENT_SOURCE_DIR}/editor_panels.lua")

add_library(unit_playing STATIC playing.c world_dump.c)
target_compile_definitions(unit_playing PUBLIC SOURCES="${PROJECT_SOURCE_DIR}")
target_link_libraries(unit_playing PUBLIC unit_support app)
foreach(name backups damaged_saves killed_saves mod_sequences)
  add_executable(test_${name} ${name}.c)
  target_link_libraries(test_${name} PRIVATE unit_playing)
  add_test(NAME unit/${name} COMMAND test_${name})
endforeach()
