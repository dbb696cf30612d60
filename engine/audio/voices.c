#include "audio/voices.h"

#include <math.h>
#include <string.h>

/* The gain that the limiter recovers per block: half to full takes about a third of a second. */
#define RELEASE 0.002F

bool voices_start(Voices *voices, Voice voice) {
    for (size_t i = 0; i < VOICE_LIMIT; i++)
        if (!voices->playing[i].samples) {
            voices->playing[i] = voice;
            return true;
        }
    return false;
}

void voices_stop(Voices *voices, const int16_t *samples) {
    for (size_t i = 0; i < VOICE_LIMIT; i++)
        if (voices->playing[i].samples == samples)
            voices->playing[i].samples = NULL;
}

/* Interpolates linearly between frames, and toward silence after the last. */
static void add_voice(Voice *voice, float *sum, size_t frames) {
    for (size_t i = 0; i < frames; i++) {
        size_t frame = (size_t)voice->position;
        if (frame >= voice->frames) {
            voice->samples = NULL;
            return;
        }
        float share = (float)(voice->position - (double)frame);
        for (size_t side = 0; side < 2; side++) {
            float from = voice->samples[2 * frame + side];
            float to = frame + 1 < voice->frames ? (float)voice->samples[2 * frame + 2 + side] : 0;
            sum[2 * i + side] += voice->gains[side] * (from + (to - from) * share);
        }
        voice->position += voice->pitch;
    }
}

static float highest_safe_gain(const float block[static 2 * LIMITER_BLOCK]) {
    float peak = LIMITER_CEILING;
    for (size_t i = 0; i < 2 * (size_t)LIMITER_BLOCK; i++)
        peak = fabsf(block[i]) > peak ? fabsf(block[i]) : peak;
    return LIMITER_CEILING / peak;
}

/* Advances the delay line by one block. The gain ramps across the waiting block, from a value that
 * is safe for that block to one that is also safe for the next. */
static void limit_block(Voices *voices) {
    float from = 1 - voices->reduction;
    float safe = fminf(highest_safe_gain(voices->waiting), highest_safe_gain(voices->incoming));
    float to = fminf(from + RELEASE, safe);
    for (size_t frame = 0; frame < LIMITER_BLOCK; frame++) {
        float gain = from + (to - from) * (float)(frame + 1) / LIMITER_BLOCK;
        for (size_t i = 2 * frame; i < 2 * frame + 2; i++)
            voices->outgoing[i] = (int16_t)lrintf(voices->waiting[i] * gain);
    }
    memcpy(voices->waiting, voices->incoming, sizeof voices->waiting);
    voices->reduction = 1 - to;
    voices->filled = 0;
}

void voices_mix(Voices *voices, int16_t *stream, size_t frames) {
    while (frames > 0) {
        size_t room = LIMITER_BLOCK - voices->filled, count = frames < room ? frames : room;
        float *sum = voices->incoming + 2 * voices->filled;
        for (size_t i = 0; i < 2 * count; i++) {
            sum[i] = stream[i];
            stream[i] = voices->outgoing[2 * voices->filled + i];
        }
        for (size_t i = 0; i < VOICE_LIMIT; i++)
            if (voices->playing[i].samples)
                add_voice(&voices->playing[i], sum, count);
        voices->filled += count;
        if (voices->filled == LIMITER_BLOCK)
            limit_block(voices);
        stream += 2 * count;
        frames -= count;
    }
}
