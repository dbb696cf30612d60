/* A Script is one Lua state with the packs loaded into it. It runs the simulation's callbacks and
 * draws the HUDs and screens. The engine's own Lua, in lua/, finds the packs and builds their
 * sandboxes. */
#pragma once

#include "render/view.h"
#include "script/verbs.h"
#include "ui/ui.h"

typedef struct Script Script;

/* `engine_folder` holds the engine's Lua. The packs' definitions will go into `registry`. */
Script *script_new(const char *engine_folder, Registry *registry, Error *error);
void script_free(Script *script);

/* Calls a function of the engine's Lua, such as "packs.loader.load". Errors that it finds in
 * content go into `report`, and its result is allocated in `arena`. */
Value script_call_module(Script *script, const char *function, Value argument, Arena *arena,
                         Report *report);

/* Call once the registry is resolved, before any callback. */
void script_ready(Script *script);

ScriptHost script_host(Script *script);

/* What HUDs and screens use besides the world. */
typedef struct {
    Ui *ui;
    Input *input; /* where `ui.command` queues commands for the next tick */
    const View *view;
    DrawList *list;
} Frontend;

/* Sets the world and the frontend that scripts see outside the simulation's callbacks: in screens
 * and in scenarios. */
void script_attach(Script *script, World *world, Frontend frontend);

/* Runs the HUDs and the open screens, which add to the interface's draw list. */
void script_draw(Script *script);

/* Sets the draw list that the engine's tools paint on. NULL removes it. */
void script_set_canvas(Script *script, DrawList *canvas);

/* Runs a console line on the attached world, between ticks, even if a script error has stopped the
 * game. An error in the line does not stop the game. `acted` is set if the line may have changed
 * the world. */
bool script_console(Script *script, const char *line, bool *acted, Error *error);

/* Whether a console line has asked to regenerate the terrain since the last call. */
bool script_wants_regeneration(Script *script);

/* The total bytes that Lua has ever allocated: a measure of garbage. */
uint64_t script_allocated(const Script *script);

/* The first error since `script_clear_failure`, with its traceback; or NULL. */
const char *script_failure(const Script *script);
void script_clear_failure(Script *script);

/* Sets the script's failure, which may be NULL. Returns the previous one, which the caller
 * frees. */
char *script_swap_failure(Script *script, char *failure);

/* Sets the driver that handles `native.drive`. A zeroed Driver means none. */
void script_set_driver(Script *script, Driver driver);
