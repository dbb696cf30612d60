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
    FileWatcher watch;
    Arena request; /* of the play's */
    CellGrid cell_grid;
    Preview preview;
    Origin origin; /* of the names in the world */

    /* For whoever has the window to lend, and to take and act on. */
    DrawList *canvas;
    bool images_changed;
    SharedValue *title, *world_to_play;
} EditorBackend;

/* It must stay where it is until it is closed, which it must be even if this fails. */
bool editor_backend_open(EditorBackend *editor, const Options *options, Mixer *mixer,
                         Report *report);
void editor_backend_close(EditorBackend *editor);

extern const Verb CELL_VERBS[], PREVIEW_VERBS[];

/* The editor's Lua is trusted to give what each request needs. */
static inline double number_in(Value table, const char *key) {
    Value value = value_get(table, key);
    return value.type == VALUE_INTEGER ? (double)value.integer : value.number;
}

static inline int32_t cell_in(Value table, const char *key) {
    return cell_floor(number_in(table, key));
}
