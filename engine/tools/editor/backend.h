/* The C side of the editor: every request that the editor's Lua can make of the engine. The editor
 * runs in its own Lua state, apart from the packs whose world it edits, so those packs can be
 * reloaded, or fail to load, while it keeps running. scripts/editor/lib/backend.lua describes each
 * request. */
#pragma once

#include "runtime/play.h"
#include "tools/editor/preview.h"
#include "tools/editor/site_preview.h"

typedef struct {
    Packs *tool;
    Play play; /* its session has the edited world's packs, and a world only during a playtest */
    FileWatcher watch;
    Arena request; /* holds the strings of `play.request` */
    CellGrid cell_grid;
    Preview preview;
    SitePreview site;
    Origin origin; /* the pack whose names the editor's Lua gives and is given */

    /* The window's owner sets `canvas`, and acts on and clears the other members here. */
    DrawList *canvas;
    bool images_changed;
    SharedValue *title;

    /* Either of these asks for a playtest. */
    SharedValue *world_to_play;
    SharedValue *name_to_play; /* the name of its file, by which portals lead back to it */
    bool plays_site;
} EditorBackend;

/* The EditorBackend must not move in memory until it is closed. Close it even if opening fails. */
bool editor_backend_open(EditorBackend *editor, const Options *options, Mixer *mixer,
                         Report *report);
void editor_backend_close(EditorBackend *editor);

static inline bool editor_backend_wants_playtest(const EditorBackend *editor) {
    return editor->world_to_play || editor->plays_site;
}

/* Starts the session's world. The game may reload its packs, so the previews are freed. */
void editor_backend_start_playtest(EditorBackend *editor);

extern const Verb CELL_VERBS[], PREVIEW_VERBS[], SITE_VERBS[];

/* The editor's Lua is trusted to give what each request needs. */
static inline double number_in(Value table, const char *key) {
    Value value = value_get(table, key);
    return value.type == VALUE_INTEGER ? (double)value.integer : value.number;
}

static inline int32_t cell_in(Value table, const char *key) {
    return cell_floor(number_in(table, key));
}

static inline Box box_in(Value table) {
    return box_at(vec2(number_in(table, "x"), number_in(table, "y")),
                  vec2(number_in(table, "w"), number_in(table, "h")));
}
