set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")

add_library(unit_support STATIC support.c scene.c)
target_link_libraries(unit_support PUBLIC store input PkgConfig::CMOCKA)

foreach(name broadphase codec ecs gamepad maths physics_laws physics_model saves suggest)
  add_executable(test_${name} ${name}.c)
  target_link_libraries(test_${name} PRIVATE unit_support)
  add_test(NAME unit/${name} COMMAND test_${name})
endforeach()

add_executable(test_editor editor.c)
target_link_libraries(test_editor PRIVATE app)
add_test(NAME unit/editor COMMAND test_editor "${CMAKE_CURRENT_SOURCE_DIR}/editor.lua")
