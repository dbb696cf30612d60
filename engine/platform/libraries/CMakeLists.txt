# Static builds of the libraries that a runtime links, for one system. scripts/runtimes.sh runs this
# on Debian's source packages, which it unpacks in SOURCES. The build folder ends up with include/,
# lib/, lib/pkgconfig/ and licences/, where the engine's build finds them.
#
# The libraries' own build scripts are not run. They would take longer to probe the compiler than to
# compile, and would build many parts that Loam never calls.
cmake_minimum_required(VERSION 3.19)
project(loam_libraries LANGUAGES C)

set(SOURCES "" CACHE PATH "The folder of the unpacked source packages")
set(SYSTEM "" CACHE STRING "linux, windows or web")

include(library.cmake)
include(data.cmake) # first, so that the others compile while SQLite does
include(sdl.cmake)
include(sound.cmake)
include(fonts.cmake)
include(lua.cmake)

# Parts of the compiler's own libraries are linked too. GCC's ask for no notice.
if(SYSTEM STREQUAL "windows")
  licence(mingw-w64 /usr/share/doc/mingw-w64-common/copyright)
elseif(SYSTEM STREQUAL "web")
  licence(emscripten "${EMSCRIPTEN_ROOT}/LICENSE")
  licence(musl "${EMSCRIPTEN_ROOT}/system/lib/libc/musl/COPYRIGHT")
  licence(compiler-rt "${EMSCRIPTEN_ROOT}/system/lib/compiler-rt/LICENSE.TXT")
endif()
