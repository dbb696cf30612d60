/* A world being played, with its interface. A window, a scenario and a run with no window all drive
 * one of these in the same way: input, some ticks, a frame. */
#pragma once

#include "render/backend/display.h"
#include "runtime/packs.h"
#include "store/recording.h"
#include "store/save.h"

typedef struct {
    Packs *packs;
    World *world;
    Input input; /* for the next tick */
    View view;
    DrawList list; /* of the last frame */
    Ui ui;
    Recorder *recorder; /* may be NULL */
    bool headless;      /* it will never be drawn */
} Session;

/* It has no world until one of the next two. */
void session_init(Session *session, Packs *packs);
void session_free(Session *session);

/* Makes it as new, with these packs, but for the player's settings. */
void session_clear(Session *session, Packs *packs);

/* From a world file, or else a checked table, or else the game's world. `seed` may be NULL. */
void session_start(Session *session, const Reference *file, Value world_file, const int64_t *seed);

/* The world, and the screens that the simulation has opened. */
Snapshot session_snapshot(const Session *session);
bool session_save(const Session *session, Save *save, Error *error);

/* Changes nothing if the snapshot is refused, or a script fails as it is merged. */
bool session_restore(Session *session, const Snapshot *snapshot, Error *error);

/* The same, for a hot reload: it plays on with these packs in place of its own, which are then the
 * caller's to free. */
bool session_hot_reload(Session *session, Packs *packs, LandPolicy land, Error *error);

/* Gives up its world and its screens, and takes these packs for the next. */
void session_change_packs(Session *session, Packs *packs);

/* Whether a screen is holding the world still. */
bool session_is_paused(const Session *session);

/* Takes `input`. The cues are left for the caller to play and clear. */
void session_tick(Session *session);

/* Runs the HUDs and screens. With `picture` the world is drawn under them. */
void session_frame(Session *session, Screen screen, double blend, bool draw_world);

/* Draws a frame with no window, and writes it as a PNG. */
bool session_screenshot(Session *session, Pixels size, const char *path, Error *error);

/* Runs a line of the console: a command, such as `give torch 5`, or Lua. */
bool session_execute(Session *session, const char *line, Error *error);
