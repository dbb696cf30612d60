/* Adds the sounds that are playing to the music, through a limiter that keeps the sum from
 * clipping. SDL_mixer's own channels can do neither that nor change a sound's pitch. All samples
 * are 16-bit stereo at the device's rate. The caller locks, if the audio thread shares it. */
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

    /* The limiter delays the mix by two blocks, so that it can turn down before a peak comes. */
    float incoming[2 * LIMITER_BLOCK], waiting[2 * LIMITER_BLOCK];
    int16_t outgoing[2 * LIMITER_BLOCK];
    size_t filled;   /* frames of `incoming`, which is also how many of `outgoing` have left */
    float reduction; /* 1 minus the gain at the end of `outgoing` */
} Voices;

/* False if every voice is in use. */
bool voices_start(Voices *voices, Voice voice);

/* Stops those that play these samples. */
void voices_stop(Voices *voices, const int16_t *samples);

/* `stream` comes in with the music, and leaves with the whole mix. */
void voices_mix(Voices *voices, int16_t *stream, size_t frames);
