set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
set(harnesses formula world save recording tiled ldtk zip aseprite sheet catalogue bmfont)

file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/(libfuzzer|replay)\\.c$")
add_library(harnesses STATIC ${sources})
target_compile_definitions(harnesses PRIVATE FUZZ_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(harnesses PUBLIC app)

add_executable(fuzz_replay replay.c)
target_link_libraries(fuzz_replay PRIVATE harnesses)
foreach(name ${harnesses})
  add_test(NAME fuzz/${name} COMMAND fuzz_replay ${name})
endforeach()

# Every build compiles this, but only that of scripts/fuzz.sh can link it.
add_library(fuzz_entry OBJECT libfuzzer.c)
target_link_libraries(fuzz_entry PUBLIC harnesses)
if(LOAM_SANITIZE MATCHES "fuzzer")
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzz_entry -fsanitize=fuzzer)
endif()
