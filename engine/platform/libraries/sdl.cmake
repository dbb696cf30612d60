# SDL, with the drivers that config/SDL_config_SYSTEM.h.in turns on.

set(sdl "${SOURCES}/libsdl2")
set(folders . atomic audio audio/disk audio/dummy cpuinfo dynapi events file haptic hidapi joystick
  joystick/virtual libm locale misc power render render/software sensor sensor/dummy stdlib thread
  timer video video/dummy)
set(sources)
set(includes src/video/khronos)
set(sdl_libs)

if(SYSTEM STREQUAL "windows")
  list(APPEND folders audio/directsound audio/wasapi core/windows filesystem/windows haptic/windows
    joystick/hidapi joystick/windows loadso/windows locale/windows misc/windows render/direct3d
    render/direct3d11 render/direct3d12 render/opengl thread/windows timer/windows
    video/windows)
  list(APPEND sources src/thread/generic/SDL_syscond.c)
  set(sdl_libs -ldinput8 -lgdi32 -limm32 -lole32 -loleaut32 -lsetupapi -luuid -lversion -lwinmm
    -lssp)
elseif(SYSTEM STREQUAL "web")
  list(APPEND folders audio/emscripten filesystem/emscripten haptic/dummy joystick/emscripten
    loadso/dummy locale/emscripten misc/emscripten thread/generic timer/unix video/emscripten)
else()
  list(APPEND folders audio/alsa audio/pulseaudio core/linux core/unix filesystem/unix haptic/linux
    joystick/hidapi joystick/linux joystick/steam loadso/dlopen locale/unix misc/unix render/opengl
    render/opengles2 thread/pthread timer/unix video/offscreen video/wayland video/x11)

  # Only these libraries' headers are used. SDL loads the libraries as it runs.
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(DESKTOP REQUIRED dbus-1 ibus-1.0 libdecor-0)
  list(APPEND includes ${DESKTOP_INCLUDE_DIRS} "${prefix}/wayland")

  find_program(WAYLAND_SCANNER wayland-scanner REQUIRED)
  file(GLOB protocols "${sdl}/wayland-protocols/*.xml")
  file(MAKE_DIRECTORY "${prefix}/wayland")
  foreach(protocol ${protocols})
    get_filename_component(name "${protocol}" NAME_WE)
    set(stem "${prefix}/wayland/${name}")
    add_custom_command(OUTPUT "${stem}-client-protocol.h" "${stem}-protocol.c" DEPENDS "${protocol}"
      COMMAND "${WAYLAND_SCANNER}" client-header "${protocol}" "${stem}-client-protocol.h"
      COMMAND "${WAYLAND_SCANNER}" private-code "${protocol}" "${stem}-protocol.c" VERBATIM)
    list(APPEND generated "${stem}-protocol.c")
  endforeach()
endif()

foreach(folder ${folders})
  list(APPEND sources src/${folder}/*.c)
endforeach()
write_config(SDL_config_${SYSTEM}.h.in include/SDL_config.h)

# Debian's list of copyrights covers the code of others that SDL holds, as SDL's own file does not.
library(SDL2 PACKAGE libsdl2 PKG_CONFIG sdl2 LICENCE debian/copyright
  SOURCES ${sources} HEADERS include/*.h INCLUDES ${includes}
  DEFINES SDL_HAVE_YUV=0 SDL_HAVE_RLE=0 SDL_HAVE_BLIT_N_RGB565=0
  CFLAGS -DSDL_MAIN_HANDLED LIBS ${sdl_libs})
target_sources(SDL2 PRIVATE ${generated})
