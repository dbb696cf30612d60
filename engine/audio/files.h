/* Opens audio files of every format, with SDL_mixer or with decoder.h. Needs an open device. After
 * a failure, SDL_GetError gives the cause. */
#pragma once

#include "audio/decoder.h"
#include "base/memory.h"

#include <SDL_mixer.h>

/* A whole file, decoded: left and right in turn, at SAMPLE_RATE. */
typedef ARRAY(int16_t) Samples;

/* Empty if it fails. */
Samples samples_load(const char *path);

/* A file that is decoded as it plays. One of the two is set, or neither if it failed to open. */
typedef struct {
    Mix_Music *music;
    Decoder *decoder;
    Bytes file; /* what it is decoded from */
} Track;

Track track_open(const char *path);
void track_close(Track *track);
