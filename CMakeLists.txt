cmake_minimum_required(VERSION 3.19)
project(loam VERSION 0.1.0 LANGUAGES C)

option(LOAM_WERROR "Treat compiler warnings as errors" OFF)
option(LOAM_BENCH "Build the benchmarks, which need their peers installed" OFF)
option(LOAM_PORTS "Test the runtimes too, which scripts/runtimes.sh builds" OFF)
set(LOAM_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Optimised unless you say otherwise" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# Fusing a multiply and an add rounds differently, and would make the state hash depend on the
# processor. For the same reason, never add -ffast-math or -march=native.
add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wconversion -Wshadow)
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  # Loops only: outside them it pairs up the halves of a Vec2 through memory, and the loads stall.
  add_compile_options(-ftree-loop-vectorize -fvect-cost-model=dynamic -fno-tree-slp-vectorize)
endif()
# SDL.h would include the headers of every x86 instruction set, which take longer to read than most
# of the engine's files do.
foreach(header IMMINTRIN MMINTRIN XMMINTRIN EMMINTRIN PMMINTRIN)
  add_compile_definitions(SDL_DISABLE_${header}_H)
endforeach()
if(LOAM_WERROR)
  add_compile_options(-Werror)
endif()
if(LOAM_SANITIZE)
  add_compile_options(-fsanitize=${LOAM_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${LOAM_SANITIZE})
  # A sanitizer's report needs only the table of lines.
  add_compile_options(-g1)
endif()

find_package(PkgConfig REQUIRED)
add_subdirectory(engine)

# For another system, only the program is built. scripts/runtimes.sh does that.
if(CMAKE_CROSSCOMPILING)
  return()
endif()

# The program finds its data in share/loam. Links keep that in step with the sources, so that an
# edit to a bundled pack needs no rebuild.
set(data "${PROJECT_BINARY_DIR}/share/loam")
file(MAKE_DIRECTORY "${data}")
foreach(folder assemblages scripts worlds assets tests)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${data}/${folder}" SYMBOLIC)
endforeach()
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/engine/script/lua" "${data}/engine" SYMBOLIC)
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/docs/examples" "${data}/examples" SYMBOLIC)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/runtimes")
file(CREATE_LINK "${PROJECT_BINARY_DIR}/runtimes" "${data}/runtimes" SYMBOLIC)
find_file(LOAM_FONT spleen-8x16.otf REQUIRED
  PATHS /usr/share/fonts /usr/local/share/fonts
  PATH_SUFFIXES opentype/spleen spleen OTF
  DOC "The font Spleen, at 8 by 16 (Debian: fonts-spleen)")
configure_file("${LOAM_FONT}" "${data}/font.otf" COPYONLY)
foreach(name unifont unifont_upper)
  string(TOUPPER "LOAM_${name}" setting)
  find_file(${setting} ${name}.otf REQUIRED
    PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES opentype/unifont unifont OTF
    DOC "A part of GNU Unifont, for the letters that Spleen lacks (Debian: fonts-unifont)")
  configure_file("${${setting}}" "${data}/${name}.otf" COPYONLY)
endforeach()

add_subdirectory(engine/app/packaging)

enable_testing()
add_subdirectory(tests)
