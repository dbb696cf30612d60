/* All that the editor's Lua can ask of the engine. That runs in a Lua state of its own, apart from
 * the packs whose world it edits, which can so be loaded again and again, or fail to, under it.
 * scripts/editor/lib/backend.lua describes each request. */
#pragma once

#include "runtime/play.h"
#include "tools/editor/preview.h"

typedef struct {
    Packs *tool;
    Play play; /* its session has the packs being edited for, and a world only while that is played
                */
    Watch watch;
    Arena request; /* of the play's */
    Board board;
    Scene scene;
    Origin origin; /* of the names in the world */

    /* For whoever has the window to lend, and to take and act on. */
    DrawList *canvas;
    bool pictures_changed;
    Held *title, *plan_to_play;
} Studio;

/* It must stay where it is until it is closed, which it must be even if this fails. */
bool studio_open(Studio *studio, const Options *options, Mixer *mixer, Report *report);
void studio_close(Studio *studio);

typedef struct {
    const char *name;
    Value (*act)(Studio *studio, Value argument, Checker *checker);
} StudioVerb;

/* Each list ends with one that has no name. */
extern const StudioVerb CELL_VERBS[], SCENE_VERBS[];

/* The editor's Lua is trusted to give what each request needs. */
static inline double number_in(Value table, const char *key) {
    Value value = value_get(table, key);
    return value.type == VALUE_INTEGER ? (double)value.integer : value.number;
}

static inline int32_t cell_in(Value table, const char *key) {
    return cell_floor(number_in(table, key));
}
