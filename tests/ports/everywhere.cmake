# What must come out the same under Wine and in Chromium as on Linux: hashes, saves and scenarios.

set(wine "${CMAKE_CURRENT_SOURCE_DIR}/lib/wine.sh" "${PROJECT_BINARY_DIR}")
add_test(NAME ports/hashes
  COMMAND ${wine} "${NODE_PROGRAM}" --test "${CMAKE_CURRENT_SOURCE_DIR}/hashes.js")

# Starting either system takes seconds, so a test has as many scenarios as belong together.
function(scenarios_everywhere name)
  set(run "${NODE_PROGRAM}" "${CMAKE_CURRENT_SOURCE_DIR}/scenarios.js")
  add_test(NAME ports/scenarios/windows/${name} COMMAND ${wine} ${run} windows ${ARGN})
  add_test(NAME ports/scenarios/web/${name} COMMAND ${run} web ${ARGN})
endfunction()

scenarios_everywhere(games tests/scenarios/platformer tests/scenarios/swarm
  docs/examples/kiln docs/examples/lantern)

# The packs that test the engine take a moment each. Those that play Wildmark take minutes in all.
set(quick)
set(slow tests/scenarios/survival)
file(GLOB manifests CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tests/packs/*/pack.lua")
foreach(manifest ${manifests})
  string(REGEX REPLACE ".*/(tests/packs/[^/]+)/pack.lua" "\\1" pack "${manifest}")
  file(STRINGS "${manifest}" on_wildmark REGEX "\"survival\"")
  if(on_wildmark)
    list(APPEND slow ${pack})
  else()
    list(APPEND quick ${pack})
  endif()
endforeach()
scenarios_everywhere(engine ${quick})

option(LOAM_PORTS_SLOW "With LOAM_PORTS, run all of Wildmark's scenarios on each system" OFF)
if(LOAM_PORTS_SLOW)
  foreach(target ${slow})
    get_filename_component(name ${target} NAME)
    scenarios_everywhere(${name} ${target})
  endforeach()
else()
  # Between them these reach terrain, liquids, light, structures and animals.
  set(sample birds collapse ruins water)
  list(TRANSFORM sample REPLACE ".+" "tests/scenarios/survival/\\0.lua")
  scenarios_everywhere(survival ${sample})
endif()
