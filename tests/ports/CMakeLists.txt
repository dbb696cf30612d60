# The tests that need the runtimes, which scripts/runtimes.sh builds. All have the label `ports`.

find_program(NODE_PROGRAM node REQUIRED)

file(GLOB suites CONFIGURE_DEPENDS *.lua)
foreach(suite ${suites})
  get_filename_component(name "${suite}" NAME_WE)
  add_test(NAME ports/${name} COMMAND "${LUA_PROGRAM}" "${suite}" $<TARGET_FILE:loam>
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/tests/cli/lib")
endforeach()

file(GLOB suites CONFIGURE_DEPENDS *.test.js)
foreach(suite ${suites})
  get_filename_component(name "${suite}" NAME_WE)
  add_test(NAME ports/${name} COMMAND "${NODE_PROGRAM}" --test "${suite}")
endforeach()

# These add tests of other shapes.
file(GLOB scripts CONFIGURE_DEPENDS *.cmake)
foreach(script ${scripts})
  include("${script}")
endforeach()

get_property(tests DIRECTORY PROPERTY TESTS)
set_property(TEST ${tests} APPEND PROPERTY LABELS ports)
set_property(TEST ${tests} APPEND PROPERTY ENVIRONMENT "LOAM_BUILD=${PROJECT_BINARY_DIR}")
