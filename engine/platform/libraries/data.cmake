# The libraries that store, compress and parse data.

set(defines SQLITE_DEFAULT_MEMSTATUS=0 SQLITE_OMIT_DATETIME_FUNCS SQLITE_OMIT_DEPRECATED
  SQLITE_OMIT_JSON SQLITE_OMIT_LOAD_EXTENSION SQLITE_OMIT_SHARED_CACHE)
if(SYSTEM STREQUAL "web")
  list(APPEND defines SQLITE_THREADSAFE=0)
endif()
library(sqlite3 PACKAGE sqlite3 DEBIAN_ARCHIVE PKG_CONFIG sqlite3 LICENCE LICENSE.md
  SOURCES amalgamation/sqlite3.c HEADERS amalgamation/sqlite3.h DEFINES ${defines})

library(zstd PACKAGE libzstd DEBIAN_ARCHIVE PKG_CONFIG libzstd LICENCE LICENSE
  SOURCES lib/common/*.c lib/compress/*.c lib/decompress/*.c HEADERS lib/zstd*.h
  DEFINES ZSTD_DISABLE_ASM DYNAMIC_BMI2=0 HUF_FORCE_DECOMPRESS_X1
    ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)

# Only the high levels of compression use these, and inlining makes them huge.
set_source_files_properties("${SOURCES}/libzstd/lib/compress/zstd_lazy.c"
  "${SOURCES}/libzstd/lib/compress/zstd_opt.c" PROPERTIES COMPILE_DEFINITIONS ZSTD_NO_INLINE)

library(z PACKAGE zlib DEBIAN_ARCHIVE PKG_CONFIG zlib LICENCE LICENSE
  SOURCES *.c EXCEPT "/(gz[a-z]+|infback)\\.c$" HEADERS zlib.h zconf.h OPTIONS -O2)

# libzip's table of messages comes from the comments in its header, such as /* S Read error */.
file(STRINGS "${SOURCES}/libzip/lib/zip.h" errors REGEX "^#define ZIP_ER_")
list(TRANSFORM errors REPLACE ".*/\\* . (.*) \\*/" "\"\\1\"" OUTPUT_VARIABLE messages)
list(TRANSFORM errors REPLACE ".*/\\* (.) .*" "\\1" OUTPUT_VARIABLE kinds)
list(JOIN messages ", " messages)
list(JOIN kinds ", " kinds)
upstream_version(version libzip)
write_config(zip_err_str.c.in zip/zip_err_str.c)
write_config(zip_config.h.in zip/config.h)
write_config(zipconf.h.in include/zipconf.h)

# It reads stored and deflated files, and no encrypted ones.
set(unused "bzip2|xz|crypto|winzip|uwp")
if(SYSTEM STREQUAL "windows")
  string(APPEND unused "|mkstempm|stdio_named|unix")
else()
  string(APPEND unused "|win32")
endif()
library(zip PACKAGE libzip PKG_CONFIG libzip LICENCE LICENSE
  SOURCES lib/*.c "${prefix}/zip/zip_err_str.c" EXCEPT "/zip_[^/]*(${unused})[^/]*$"
  HEADERS lib/zip.h INCLUDES lib "${prefix}/zip" DEFINES HAVE_CONFIG_H LIBS -lz)

# Debian's own archive calls a function that only the newest C libraries have.
write_config(expat_config.h.in expat/expat_config.h)
library(expat PACKAGE expat PKG_CONFIG expat LICENCE expat/COPYING
  SOURCES expat/lib/xmlparse.c expat/lib/xmlrole.c expat/lib/xmltok.c HEADERS expat/lib/expat*.h
  INCLUDES "${prefix}/expat" CFLAGS -DXML_STATIC)

library(cjson PACKAGE cjson PKG_CONFIG libcjson LICENCE LICENSE
  SOURCES cJSON.c HEADERS cJSON.h DEFINES ENABLE_LOCALES CFLAGS -DCJSON_HIDE_SYMBOLS)

library(utf8proc PACKAGE utf8proc DEBIAN_ARCHIVE PKG_CONFIG libutf8proc LICENCE LICENSE.md
  SOURCES utf8proc.c HEADERS utf8proc.h CFLAGS -DUTF8PROC_STATIC)

# stb is only headers, which the engine's build compiles.
file(GLOB stb_headers /usr/include/stb/*.h)
file(COPY ${stb_headers} DESTINATION "${prefix}/include/stb")
licence(stb /usr/share/doc/libstb-dev/copyright)
