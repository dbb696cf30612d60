/* What packs say about sound: the kinds "sound" and "music", and the component that picks a tune.
 */
#pragma once

#include "sim/world.h"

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
    double volume;
} Soundtrack;

void sounds_register(Registry *registry);

/* The root's, or silence. */
Soundtrack soundtrack_of(const World *world);
