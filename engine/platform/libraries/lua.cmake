# Lua and LuaFileSystem, configured as Debian's are, so that scripts behave alike everywhere.

set(lua "${SOURCES}/lua5.4/src")
set(defines LUA_COMPAT_5_3)
if(SYSTEM STREQUAL "web")
  patched_copy(lua lua5.4 src "${PROJECT_SOURCE_DIR}/../web/lua.patch")

  # WebAssembly has no computed goto, and a switch is quicker than its imitation.
  list(APPEND defines LUA_USE_JUMPTABLE=0)
endif()

# Debian's luaconf.h includes this header, which only Debian's packaging writes.
if(NOT SYSTEM STREQUAL "linux")
  file(CONFIGURE OUTPUT include/lua5.4-deb-multiarch.h CONTENT "#define DEB_HOST_MULTIARCH \"\"\n")
endif()

library(lua5.4 PACKAGE lua5.4 DEBIAN_ARCHIVE PKG_CONFIG lua5.4 LICENCE debian/copyright
  SOURCES "${lua}/*.c" EXCEPT "/luac?\\.c$" HEADERS "${lua}/lua*.h" "${lua}/lauxlib.h"
  DEFINES ${defines} OPTIONS -O2)
library(lua5.4-filesystem PACKAGE lua-filesystem DEBIAN_ARCHIVE LICENCE LICENSE SOURCES src/lfs.c)
