/* A run of a game, from the player's input or from a recording, with a window or without. */
#pragma once

#include "app/overlay.h"
#include "app/remembered.h"
#include "store/autosave.h"

typedef struct Play {
    const Options *options;
    PackRequest request;
    Mixer *mixer;
    Session session;
    void (*tick)(struct Play *play);
    struct Replay *replay; /* NULL unless it is one */
    Save *save;            /* NULL without --save */
    Remembered remembered;
    Autosave autosave;
    int64_t ticks;
    int64_t unsaved_ticks;
    bool fresh;    /* the game's first world, as a player would start it */
    bool switched; /* a menu has put another world in its place */
    bool ended;
} Play;

/* Whether it has ended, the ticks that were asked for have run, or a signal has asked for the end.
 */
bool play_is_over(const Play *play);

/* The `tick` of all but a replay. */
void play_tick(Play *play);

/* Call after each tick. False once for each autosave that has failed. */
bool play_autosave(Play *play, Error *error);

/* Writes its save now, if it has one, unless a script's error has left the world half done. */
bool play_save(Play *play, Error *error);

/* Until it is over, or its window is closed. */
bool play_in_window(Play *play, Error *error);
void play_frames(Play *play, Overlay *overlay); /* in a window that is open already */
bool play_unseen(Play *play, Error *error);

/* Prints the hash if that was asked for, and the report; frees both; and gives the exit status. */
int play_finish(Play *play, Report *report);

/* replay.c: starts to record a session that has just begun. */
bool play_record(Play *play, bool from_save, Error *error);
