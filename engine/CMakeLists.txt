pkg_search_module(LUA REQUIRED IMPORTED_TARGET lua5.4 lua-5.4 lua54 lua)
# Before 2.0.20, SDL_RenderGeometryRaw took its colours as another type.
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.20)
pkg_check_modules(MIXER REQUIRED IMPORTED_TARGET SDL2_mixer)
pkg_check_modules(VORBIS REQUIRED IMPORTED_TARGET vorbisfile)
pkg_check_modules(TTF REQUIRED IMPORTED_TARGET SDL2_ttf)
pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET sqlite3)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
pkg_check_modules(ZIP REQUIRED IMPORTED_TARGET libzip>=1.7)
pkg_check_modules(EXPAT REQUIRED IMPORTED_TARGET expat)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)

# stb is only headers, each of which holds its own code. That is compiled as a system's library
# would be, whatever this build is: optimised, and with no warnings or sanitizers.
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED
  DOC "The folder of stb's headers (Debian: libstb-dev)")
add_library(stb STATIC)
foreach(header stb_image stb_image_write stb_rect_pack stb_perlin)
  string(TOUPPER ${header} macro)
  file(CONFIGURE OUTPUT ${header}.c
    CONTENT "#define ${macro}_IMPLEMENTATION\n#include <${header}.h>\n")
  target_sources(stb PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${header}.c")
endforeach()
target_include_directories(stb SYSTEM PUBLIC "${STB_INCLUDE_DIR}")
target_compile_options(stb PRIVATE -O2 -w -fno-sanitize=all)
target_compile_definitions(stb PRIVATE STBI_FAILURE_USERMSG)
target_link_libraries(stb PRIVATE m)

# One library for each folder. It names the folders that it uses, which all come before it, and
# tests/layers checks that it uses no others. A subfolder named model or backend has a library of its
# own, such as life_model.
function(loam_folder folder)
  string(REPLACE "/" "_" name ${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${folder}/*.c")
  list(FILTER sources EXCLUDE REGEX "^${folder}/(main\\.c|model/|backend/)")
  if(folder STREQUAL "platform")
    list(FILTER sources INCLUDE REGEX "^platform/(${LOAM_SYSTEM}/)?[^/]+$")
  endif()
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(${name} PUBLIC ${ARGN})
  set_property(GLOBAL APPEND PROPERTY LOAM_LIBRARIES ${name})
endfunction()

# The folder of platform/ that has this system's code. Its port.cmake has the rest of its build.
if(WIN32)
  set(LOAM_SYSTEM windows)
elseif(EMSCRIPTEN)
  set(LOAM_SYSTEM web)
else()
  set(LOAM_SYSTEM posix)
endif()

loam_folder(platform)
loam_folder(base platform m)
loam_folder(schema base)
loam_folder(formula schema)
loam_folder(content schema PkgConfig::ZIP PkgConfig::UTF8PROC)
loam_folder(ecs content)
loam_folder(tiles content)
loam_folder(physics ecs tiles)
loam_folder(terrain/model tiles formula)
loam_folder(life/model terrain_model)
loam_folder(sim physics formula)
loam_folder(snapshot sim)
loam_folder(behaviours sim)
loam_folder(terrain sim terrain_model)
loam_folder(life terrain behaviours life_model)
loam_folder(rooms snapshot behaviours)
loam_folder(store snapshot PkgConfig::SQLITE PkgConfig::ZSTD)
loam_folder(render terrain behaviours PkgConfig::SDL PkgConfig::TTF PkgConfig::UTF8PROC stb
  PkgConfig::ZLIB PkgConfig::CJSON)
loam_folder(render/backend render)
loam_folder(audio sim PkgConfig::SDL PkgConfig::MIXER PkgConfig::VORBIS)
loam_folder(input sim PkgConfig::SDL)
loam_folder(ui sim)
loam_folder(script ui render life rooms)
loam_folder(runtime script store render_backend audio input PkgConfig::CJSON)
loam_folder(tools runtime PkgConfig::ZLIB PkgConfig::EXPAT)
loam_folder(app tools)

# The other folders see only standard C in the C library's headers.
target_compile_definitions(platform PRIVATE _GNU_SOURCE)

# Nothing reads the flags that a comparison may raise, and minding them keeps it out of vector loops.
target_compile_options(formula PUBLIC -fno-trapping-math)

# Calls into a shared Lua go through a table of addresses, which makes scripts a good deal slower.
find_library(LUA_ARCHIVE NAMES liblua5.4.a)
find_library(LFS_ARCHIVE NAMES liblua5.4-filesystem.a)
target_include_directories(script SYSTEM PRIVATE ${LUA_INCLUDE_DIRS})
if(LUA_ARCHIVE AND LFS_ARCHIVE)
  target_link_libraries(script PRIVATE ${LFS_ARCHIVE} ${LUA_ARCHIVE} ${CMAKE_DL_LIBS})
else()
  # LuaFileSystem installs only a Lua module, with no soname. An imported target is linked by its
  # whole path, where CMake would turn a bare path into -llfs.
  find_library(LFS_LIBRARY NAMES lfs.so PATH_SUFFIXES lua/5.4 REQUIRED
    DOC "LuaFileSystem's module for Lua 5.4 (Debian: lua-filesystem)")
  add_library(lfs UNKNOWN IMPORTED)
  set_target_properties(lfs PROPERTIES IMPORTED_LOCATION "${LFS_LIBRARY}")
  target_link_libraries(script PRIVATE lfs PkgConfig::LUA)
endif()

add_executable(loam app/main.c)
target_compile_definitions(runtime PUBLIC LOAM_VERSION="${PROJECT_VERSION}")
target_link_libraries(loam PRIVATE app)

# What port.cmake installs in the component `runtime` ends up in build/runtimes/SYSTEM/.
include(platform/${LOAM_SYSTEM}/port.cmake)
