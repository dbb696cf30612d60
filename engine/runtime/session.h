/* A session is a world being played, with its view and its UI. A window, a test scenario and a
 * headless run all drive a session in the same way: set the input, run some ticks, run a frame. */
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
    bool headless;      /* the session will never be drawn */
} Session;

/* The session has no world until `session_start` or `session_restore`. */
void session_init(Session *session, Packs *packs);
void session_free(Session *session);

/* Resets the session to use `packs`, keeping only the player's settings. */
void session_clear(Session *session, Packs *packs);

/* Starts a new world from `file`, or else from the validated table `world_file`, or else from the
 * game's first world. `seed` may be NULL. The world's settings start as `ui.choices`. */
void session_start(Session *session, const Reference *file, Value world_file, const int64_t *seed);

/* A snapshot of the world, and of which screens the simulation has opened. */
Snapshot session_snapshot(const Session *session);
bool session_save(const Session *session, Save *save, Error *error);

/* Replaces the world with the snapshot's. Changes nothing if the snapshot is rejected, or if a
 * script fails while it is merged. */
bool session_restore(Session *session, const Snapshot *snapshot, Error *error);

/* Snapshots the world and restores it under `packs`. On success the session uses those packs, and
 * the caller must free the old ones. */
bool session_hot_reload(Session *session, Packs *packs, LandPolicy land, Error *error);

/* Discards the world and the open screens, and uses `packs` for the next world. */
void session_change_packs(Session *session, Packs *packs);

/* Whether an open screen pauses the world, and no command is waiting for a tick. */
bool session_is_paused(const Session *session);

/* Runs one tick, consuming `input`. The caller must play and clear the world's cues. */
void session_tick(Session *session);

/* The size that the game has fixed for its screen, unless an open menu needs more room. */
FixedScreen session_fixed_screen(const Session *session);

/* Runs the HUDs and screens. With `draw_world`, the world is drawn under them. */
void session_frame(Session *session, Screen screen, double blend, bool draw_world);

/* Draws a frame with no window, and writes it as a PNG. */
bool session_screenshot(Session *session, Pixels size, const char *path, Error *error);

/* Runs a line of the console: a command, such as `give torch 5`, or Lua. */
bool session_execute(Session *session, const char *line, Error *error);
