/* What `loam play` shares with its window. */
#pragma once

#include "app/session.h"

typedef struct {
    const Options *options;
    Mixer *mixer;
    Session session;
    Save *save; /* NULL without --save */
    int64_t ticks;
    int64_t unsaved_ticks;
    bool fresh; /* the game's first world, as a player would start it */
} Play;

/* Whether the ticks that were asked for have run, or a signal has asked for the end. */
bool play_is_over(const Play *play);

/* Call after each tick. False if an autosave was due and failed. */
bool play_autosave(Play *play, Error *error);

/* Plays in a window until it is closed. */
bool window_run(Play *play, Error *error);
