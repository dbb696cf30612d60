add_compile_definitions(_GNU_SOURCE)

# Someone who only plays needs none of the tests' packages.
pkg_check_modules(CMOCKA QUIET IMPORTED_TARGET cmocka)
find_program(LUA_PROGRAM NAMES lua5.4 lua)
if(LOAM_BENCH)
  add_subdirectory(bench)
endif()
if(NOT CMOCKA_FOUND OR NOT LUA_PROGRAM)
  message(STATUS "The tests need cmocka and Lua; scripts/test.sh installs them")
  return()
endif()

add_subdirectory(layers)
add_subdirectory(unit)
add_subdirectory(fuzz)
add_subdirectory(soak)
if(LOAM_PORTS)
  add_subdirectory(ports)
endif()

# Each file of scenarios is a test. The bundled games' run with a save and a load every so often,
# which shows that they keep no state in Lua.
file(GLOB files CONFIGURE_DEPENDS scenarios/*/*.lua packs/*/tests/*.lua)
foreach(file ${files})
  string(REGEX MATCH "(scenarios|packs)/([^/]+)/(tests/)?([^/]+)\\.lua$" _ "${file}")
  set(pack ${CMAKE_MATCH_2})
  set(name scenarios/${pack}/${CMAKE_MATCH_4})
  set(options)
  if(CMAKE_MATCH_1 STREQUAL "scenarios")
    set(options --reload-every=97)
  elseif(pack MATCHES "^(animations|hamlet|party|queries|rooms|timing|top_down)$")
    # What these packs test lasts for some ticks, and must go on after a load.
    set(options --reload-every=31)
  endif()
  add_test(NAME ${name} COMMAND loam test "${file}" ${options})

  # These check Wildmark's Lua, and reach the same C as the soak and the engine's own tests do.
  if(pack MATCHES "^(survival|husbandry|journey)$")
    set_tests_properties(${name} PROPERTIES LABELS rules)
  endif()
endforeach()

file(GLOB manifests CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/examples/*/pack.lua")
foreach(manifest ${manifests})
  get_filename_component(pack "${manifest}" DIRECTORY)
  get_filename_component(name "${pack}" NAME)
  add_test(NAME examples/${name}/check COMMAND loam check "${pack}")
  add_test(NAME examples/${name}/test COMMAND loam test "${pack}")
  set_tests_properties(examples/${name}/check PROPERTIES FAIL_REGULAR_EXPRESSION "warning")
endforeach()

# Mods as the first release shipped them. They warn that they hide names that the game now has.
foreach(name bow chest furnace)
  add_test(NAME first_release/${name}
    COMMAND loam test "${CMAKE_CURRENT_SOURCE_DIR}/first_release/${name}")
endforeach()

# A second program, as unlike the first as can be, whose hashes must be the same.
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  set(other_compiler clang)
else()
  set(other_compiler gcc)
endif()
set(unoptimised "${PROJECT_BINARY_DIR}/unoptimised")
add_test(NAME build/unoptimised COMMAND "${CMAKE_CTEST_COMMAND}"
  --build-and-test "${PROJECT_SOURCE_DIR}" "${unoptimised}" --build-noclean --build-target loam
  --build-generator "${CMAKE_GENERATOR}" --build-options -DCMAKE_BUILD_TYPE=Debug
  -DCMAKE_C_COMPILER=${other_compiler})
set_tests_properties(build/unoptimised PROPERTIES FIXTURES_SETUP unoptimised)

# The launcher's suites drop files on its window with this.
pkg_check_modules(X11 QUIET IMPORTED_TARGET x11)
if(X11_FOUND)
  add_executable(drop_file cli/lib/drop_file.c)
  target_link_libraries(drop_file PRIVATE PkgConfig::X11)
  set_target_properties(drop_file PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
endif()

file(GLOB suites CONFIGURE_DEPENDS cli/*.lua)
foreach(suite ${suites})
  get_filename_component(name "${suite}" NAME_WE)
  add_test(NAME cli/${name} COMMAND "${LUA_PROGRAM}" "${suite}" $<TARGET_FILE:loam>)
  set_tests_properties(cli/${name} PROPERTIES ENVIRONMENT "LOAM_UNOPTIMISED=${unoptimised}/loam"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/cli/lib")
endforeach()
set_tests_properties(cli/determinism PROPERTIES FIXTURES_REQUIRED unoptimised)

# These check the engine's Lua, the games' or the manual's, through C that other suites reach too.
set_tests_properties(cli/docs cli/launcher_folder cli/launcher_mods cli/menus cli/names cli/packs
  cli/small_wildlife cli/survival_examples cli/tiled PROPERTIES LABELS rules COST 50)

# These go many times over code that shorter tests reach too, and would keep the address sanitizer
# busy for half an hour. They start first, so that no core is left idle at the end.
set(long_scenarios three_days/three_days ecology/near_far ecology/farming ecology/paths
  journey/beasts survival/wild_animals survival/first_day survival/duskwings survival/year
  survival/living survival/goals survival/beasts survival/terrain survival/panels ecology/crossing
  husbandry/new_player journey/exploring)
list(TRANSFORM long_scenarios PREPEND scenarios/)
set_tests_properties(cli/emergence cli/wildlife cli/kept_land cli/evolve cli/determinism cli/terrain
  build/unoptimised ${long_scenarios} PROPERTIES LABELS long COST 100)

# The thread sanitizer is slow, so of some suites it gets only the cases that are about threads.
if(LOAM_SANITIZE STREQUAL "thread")
  function(threaded_cases suite text)
    add_test(NAME threads/${suite} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/cli/lib"
      COMMAND "${LUA_PROGRAM}" ../${suite}.lua $<TARGET_FILE:loam> "${text}")
    set_tests_properties(threads/${suite} PROPERTIES LABELS threads)
  endfunction()
  threaded_cases(wildlife "on workers")
  threaded_cases(terrain "on workers")
  threaded_cases(saves "autosave")
  set_tests_properties(cli/threads PROPERTIES LABELS threads)
  add_custom_target(threaded DEPENDS loam test_thread_pool test_schedule test_structures)
endif()
