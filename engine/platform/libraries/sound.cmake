# SDL_mixer, and the decoders of WAV, Ogg Vorbis, FLAC and MP3.

write_config(ogg_config_types.h.in include/ogg/config_types.h)
library(ogg PACKAGE libogg DEBIAN_ARCHIVE LICENCE COPYING
  SOURCES src/*.c HEADERS include/ogg/*.h HEADER_FOLDER ogg)

library(vorbis PACKAGE libvorbis DEBIAN_ARCHIVE LICENCE COPYING
  SOURCES lib/*.c EXCEPT "/(barkmel|psytune|tone|vorbisenc|vorbisfile)\\.c$"
  HEADERS include/vorbis/*.h HEADER_FOLDER vorbis)
library(vorbisfile PACKAGE libvorbis DEBIAN_ARCHIVE PKG_CONFIG vorbisfile LICENCE COPYING
  SOURCES lib/vorbisfile.c LIBS -lvorbis -logg)

# The FLAC and MP3 decoders, dr_libs, come with SDL_mixer. Debian's own build reads MP3 with mpg123,
# whose licence would bind every exported game.
patched_copy(codecs libsdl2-mixer src/codecs "${PROJECT_SOURCE_DIR}/gapless_mp3.patch")
library(SDL2_mixer PACKAGE libsdl2-mixer PKG_CONFIG SDL2_mixer
  LICENCE LICENSE.txt src/codecs/dr_libs/LICENSE
  SOURCES src/*.c src/codecs/load_*.c src/codecs/mp3utils.c src/codecs/music_drflac.c
    "${codecs}/music_drmp3.c" src/codecs/music_ogg.c src/codecs/music_wav.c
  HEADERS include/*.h INCLUDES src src/codecs
  DEFINES MUSIC_WAV MUSIC_OGG MUSIC_FLAC_DRFLAC MUSIC_MP3_DRMP3 DRFLAC_NO_SIMD
  LIBS -lvorbisfile -lvorbis -logg -lSDL2 ${sdl_libs})
