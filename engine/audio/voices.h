/* Mixes the playing sounds into the music, through a limiter that keeps the sum from clipping.
 * SDL_mixer's own channels can neither limit nor change a sound's pitch. All samples are 16-bit
 * stereo at the device's rate. The caller must hold a lock if the audio thread shares the
 * Voices. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { VOICE_LIMIT = 32, LIMITER_CEILING = 32000, LIMITER_BLOCK = 64 };

typedef struct {
    const int16_t *samples; /* borrowed; NULL if the voice is free */
    size_t frames;
    double pitch, position; /* the position is in frames */
    float gains[2];         /* left and right */
} Voice;

/* Starts zeroed. */
typedef struct {
    Voice playing[VOICE_LIMIT];

    /* The limiter delays the mix by two blocks, so that it can lower the gain before a peak. */
    float incoming[2 * LIMITER_BLOCK], waiting[2 * LIMITER_BLOCK];
    int16_t outgoing[2 * LIMITER_BLOCK];
    size_t filled;   /* frames written to `incoming`, and also read from `outgoing` */
    float reduction; /* 1 minus the gain at the end of `outgoing` */
} Voices;

/* False if every voice is in use. */
bool voices_start(Voices *voices, Voice voice);

/* Stops every voice that is playing these samples. */
void voices_stop(Voices *voices, const int16_t *samples);

/* `stream` holds the music on entry, and the whole mix on return. */
void voices_mix(Voices *voices, int16_t *stream, size_t frames);
