/* The audio that packs can define: the kinds "sound" and "music", and the component "soundtrack",
 * which selects the music to play. */
#pragma once

#include "sim/world.h"

#define DEFAULT_FADE_SECONDS 0.4

typedef struct {
    Common common;
    const Reference *file;
    double volume, pitch, pitch_spread, range;
} Sound;

typedef struct {
    Common common;
    const Reference *file;
    double volume;
} Music;

typedef struct {
    const Reference *music;
    double volume, fade;
    bool crossfade;
} Soundtrack;

void sounds_register(Registry *registry);

/* The root entity's soundtrack component, or silence if it has none. */
Soundtrack soundtrack_of(const World *world);
