/* Where scenarios are played: a session that does what their `t` asks. */
#pragma once

#include "runtime/play.h"

typedef struct {
    Play play; /* its saves are in a scratch folder, for as long as a scenario lasts */
    Options options;
    ARRAY(const Reference *) sounds; /* all that the scenario has played */
    const char *name;                /* of the scenario */
    bool started;                    /* the world is that scenario's */

    /* With a window. */
    bool shown;
    Overlay overlay;
    int ticks_due;
} Stage;

/* The stage must stay where it is until it is freed. */
void stage_init(Stage *stage, Packs *packs);
void stage_free(Stage *stage);

/* Opens a window, and holds the ticks to the game's own pace. */
bool stage_show(Stage *stage, Mixer *mixer, const Options *options, Error *error);

/* Around each scenario. The second is false if the window has been closed. */
void stage_begin(Stage *stage, const char *name);
bool stage_end(Stage *stage);

/* Writes the scenario's last frame, if it had one, and tells the report where, or why not. */
void stage_picture_failure(Stage *stage, size_t number, Arena *arena, Report *report);
