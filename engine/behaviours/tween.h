/* The component "tween", which moves numbers and colours of its entity to new values over time. It
 * holds a list of tracks, each the plain data of one call to `world.tween`. tween_tracks.c edits
 * that list, and tween.c plays it. */
#pragma once

#include "sim/world.h"

enum { TRACK_LIMIT = 256 };

typedef struct {
    SharedValue *tracks;
    SharedValue *starts; /* by a track's number, once it has begun: the values that it began from */
    int64_t ticks;       /* the clock that the tracks' delays count on */
} Tween;

/* A track's fields, and the same without `to`. */
extern const Schema TRACK_SCHEMA, TWEEN_OPTIONS;

/* It has no saved state: only the tracks in the form that they are played in. */
extern const WorldModule TWEEN_MODULE;

/* Tweens advance before physics, and end after it. */
void tween_register(Registry *registry);
void tween_endings_register(Registry *registry);

/* Why a field cannot be tweened, or NULL if it can. */
const char *tween_refusal(const Field *field);

/* tween_tracks.c */

/* Adds a checked track, whose delay counts from now. One with no delay takes its fields from all
 * the others. False if there are too many tracks. */
bool tween_add_track(Tween *tween, Value track);

/* Notes the values that a track, by its index, begins from, and takes its fields from the other
 * tracks that have begun and have not `ended`. The indices may change. */
void tween_begin_track(Tween *tween, uint32_t index, Value from, const bool *ended);

void tween_remove_track(Tween *tween, uint32_t index);
