# The functions that describe a library.

set(prefix "${PROJECT_BINARY_DIR}")
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "${prefix}/lib")
include_directories("${prefix}/include")

# Most of this code runs seldom, so it is built to be small in a browser, and quick to compile
# elsewhere. A library that a frame waits for asks for -O2.
if(SYSTEM STREQUAL "web")
  add_compile_options(-Os)
else()
  add_compile_options(-O1 -fstack-protector-strong)
endif()
add_compile_options(-w -DNDEBUG -ffp-contract=off "-ffile-prefix-map=${SOURCES}/=")
if(SYSTEM STREQUAL "linux")
  add_compile_options(-ffunction-sections -fdata-sections)
endif()

# Fills in a file of config/, and writes it to `path` in the build folder.
function(write_config template path)
  configure_file("config/${template}" "${prefix}/${path}" @ONLY)
endfunction()

# Writes licences/NAME.txt, from one or more files.
function(licence name)
  set(whole "")
  foreach(path ${ARGN})
    file(READ "${path}" text)
    string(APPEND whole "${text}\n")
  endforeach()
  file(WRITE "${prefix}/licences/${name}.txt" "${whole}")
endfunction()

# Sets `result` to a source package's version, without Debian's additions to it.
function(upstream_version result package)
  file(STRINGS "${SOURCES}/${package}/debian/changelog" heading LIMIT_COUNT 1)
  string(REGEX MATCH "\\(([0-9]+:)?([0-9]+(\\.[0-9]+)*)" _ "${heading}")
  set(${result} "${CMAKE_MATCH_2}" PARENT_SCOPE)
endfunction()

# Copies the C files in one folder of a source package, with a patch applied, and sets the variable
# `name` to the copy. Files that come out as they did last time are not compiled again.
function(patched_copy name package folder patch)
  set(scratch "${prefix}/scratch")
  file(GLOB files "${SOURCES}/${package}/${folder}/*.[ch]")
  file(REMOVE_RECURSE "${scratch}")
  file(COPY ${files} DESTINATION "${scratch}/${folder}")
  execute_process(COMMAND patch --quiet -p1 -i "${patch}" WORKING_DIRECTORY "${scratch}"
    COMMAND_ERROR_IS_FATAL ANY)
  file(MAKE_DIRECTORY "${prefix}/${name}")
  list(TRANSFORM files REPLACE ".*/" "${scratch}/${folder}/")
  execute_process(COMMAND "${CMAKE_COMMAND}" -E copy_if_different ${files} "${prefix}/${name}"
    COMMAND_ERROR_IS_FATAL ANY)
  set(${name} "${prefix}/${name}" PARENT_SCOPE)
endfunction()

# Builds libNAME.a. Paths are relative to the source package, and may have wildcards.
#
#   PACKAGE      Debian's source package
#   PKG_CONFIG   the name by which the engine's build asks for it
#   LICENCE      the files that hold its licence
#   SOURCES      its C files, less those that match the regular expression EXCEPT
#   HEADERS      its public headers, which are copied to include/, or to include/HEADER_FOLDER/
#   INCLUDES, DEFINES, OPTIONS   how to compile it
#   CFLAGS, LIBS                 what its users must compile and link with
#   DEBIAN_ARCHIVE               on Linux, the archive in Debian's -dev package will do
function(library name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "DEBIAN_ARCHIVE" "PACKAGE;PKG_CONFIG;EXCEPT;HEADER_FOLDER"
    "LICENCE;SOURCES;HEADERS;INCLUDES;DEFINES;OPTIONS;CFLAGS;LIBS")
  foreach(paths ARG_LICENCE ARG_SOURCES ARG_HEADERS ARG_INCLUDES)
    list(TRANSFORM ${paths} PREPEND "${SOURCES}/${ARG_PACKAGE}/" REGEX "^[^/]")
  endforeach()
  licence(${ARG_PACKAGE} ${ARG_LICENCE})

  if(ARG_DEBIAN_ARCHIVE AND SYSTEM STREQUAL "linux")
    find_library(${name}_ARCHIVE lib${name}.a REQUIRED)
    file(COPY "${${name}_ARCHIVE}" DESTINATION "${prefix}/lib")
    return()
  endif()

  # SDL's own SDL_config.h gives way to the one in config/.
  if(ARG_HEADERS)
    file(GLOB headers ${ARG_HEADERS})
    file(COPY ${headers} DESTINATION "${prefix}/include/${ARG_HEADER_FOLDER}"
      PATTERN SDL_config.h EXCLUDE)
  endif()
  file(GLOB sources ${ARG_SOURCES})
  if(ARG_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "${ARG_EXCEPT}")
  endif()
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PRIVATE ${ARG_INCLUDES})
  target_compile_definitions(${name} PRIVATE ${ARG_DEFINES})
  target_compile_options(${name} PRIVATE ${ARG_CFLAGS} ${ARG_OPTIONS})

  if(ARG_PKG_CONFIG)
    upstream_version(version ${ARG_PACKAGE})
    list(JOIN ARG_CFLAGS " " cflags)
    list(JOIN ARG_LIBS " " libs)
    write_config(library.pc.in lib/pkgconfig/${ARG_PKG_CONFIG}.pc)
  endif()
endfunction()
