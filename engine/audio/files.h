/* Opens audio files of every format, with SDL_mixer or with decoder.h. Needs an open device. After
 * a failure, SDL_GetError gives the cause. */
#pragma once

#include "audio/decoder.h"
#include "base/memory.h"

#include <SDL_mixer.h>

/* A whole decoded file: interleaved left and right samples, at SAMPLE_RATE. */
typedef ARRAY(int16_t) Samples;

/* Returns an empty array on failure. */
Samples samples_load(const char *path);

/* A file that is decoded as it plays. Either `music` or `decoder` is set, or neither if the file
 * failed to open. */
typedef struct {
    Mix_Music *music;
    Decoder *decoder;
    Bytes file; /* the encoded bytes */
} Track;

Track track_open(const char *path);

/* The track always has a decoder. FLAC and MP3 are decoded whole, which takes a moment. */
Track track_open_decoded(const char *path);
void track_close(Track *track);
