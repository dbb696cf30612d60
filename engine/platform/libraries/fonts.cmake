# SDL_ttf, and the parts of FreeType that draw TrueType and OpenType fonts.

set(parts base/ftbase base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftmm base/ftstroke
  base/ftsystem autofit/autofit cff/cff gzip/ftgzip psaux/psaux pshinter/pshinter psnames/psnames
  raster/raster sfnt/sfnt smooth/smooth truetype/truetype)
list(TRANSFORM parts REPLACE ".+" "src/\\0.c")
write_config(freetype_modules.h.in include/freetype_modules.h)
library(freetype PACKAGE freetype
  LICENCE "${CMAKE_CURRENT_SOURCE_DIR}/config/freetype_credit.txt" docs/FTL.TXT
  SOURCES ${parts} INCLUDES include
  DEFINES FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB FT_CONFIG_MODULES_H="freetype_modules.h")

# Loam draws one glyph at a time, so it has no use for HarfBuzz.
library(SDL2_ttf PACKAGE libsdl2-ttf PKG_CONFIG SDL2_ttf LICENCE LICENSE.txt
  SOURCES SDL_ttf.c HEADERS SDL_ttf.h INCLUDES "${SOURCES}/freetype/include"
  DEFINES TTF_USE_SDF=0 LIBS -lfreetype -lz -lSDL2 ${sdl_libs})
