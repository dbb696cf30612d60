/* One Lua state, with the packs loaded into it. It hosts the simulation's callbacks and draws the
 * HUDs and screens. The engine's own Lua, in lua/, finds the packs and builds their sandboxes. */
#pragma once

#include "render/view.h"
#include "script/verbs.h"
#include "ui/ui.h"

typedef struct Script Script;

/* `engine_folder` holds the engine's Lua. The packs' definitions will go into `registry`. */
Script *script_new(const char *engine_folder, Registry *registry, Error *error);
void script_free(Script *script);

/* Calls a function of the engine's Lua, such as "loader.load". Mistakes that it finds in content go
 * into `report`, and its result into `arena`. */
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

/* What scripts see outside the simulation's callbacks: in screens and in scenarios. */
void script_attach(Script *script, World *world, Frontend frontend);

/* Runs the HUDs and the open screens, which add to the interface's draw list. */
void script_draw(Script *script);

/* Lends the engine's tools something to paint on, or takes it back. */
void script_set_canvas(Script *script, DrawList *canvas);

/* Runs a line of the console on the attached world, between ticks, even one that an error has
 * stopped. Its own error stops nothing. `acted` says whether it may have changed the world. */
bool script_console(Script *script, const char *line, bool *acted, Error *error);

/* Whether a line has asked for the land to be generated anew, since this was last called. */
bool script_wants_regeneration(Script *script);

/* The bytes that Lua has ever asked for: a measure of garbage. */
uint64_t script_allocated(const Script *script);

/* The first error since it was last cleared, with its traceback; or NULL. */
const char *script_failure(const Script *script);
void script_clear_failure(Script *script);

/* Gives it this failure, which may be NULL, and gives back the one that it had, to be freed. */
char *script_swap_failure(Script *script, char *failure);

/* Chooses who answers `native.drive`. All zeroes is nobody. */
void script_set_driver(Script *script, Driver driver);
