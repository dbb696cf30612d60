# Cross-compiles for 64-bit Windows, with Debian's MinGW-w64.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# windows.h and SDL.h include the headers of every x86 instruction set, which take most of a second
# to read. Their guards leave them out. SSE2, which is all that is used, has headers of its own.
set(CMAKE_C_FLAGS_INIT "-D_X86INTRIN_H_INCLUDED -D_IMMINTRIN_H_INCLUDED")

# The program needs no DLL but Windows' own. With no time stamp, the same code gives the same file.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--no-insert-timestamp")

include("${CMAKE_CURRENT_LIST_DIR}/search_paths.cmake")
