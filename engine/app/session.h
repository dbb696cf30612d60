/* A world being played, with its interface. A window, a scenario and a run with no window all drive
 * one of these in the same way: input, some ticks, a frame. */
#pragma once

#include "app/packs.h"
#include "render/display.h"
#include "store/recording.h"
#include "store/save.h"

typedef struct {
    Packs *packs;
    World *world;
    Ui ui;
    Recorder *recorder; /* may be NULL */
    bool unseen;        /* it will never be drawn */
} Session;

/* It has no world until one of the next two. */
void session_init(Session *session, Packs *packs);
void session_free(Session *session);

/* Makes it as new, with these packs, but for the player's settings. */
void session_clear(Session *session, Packs *packs);

/* From a world file, or else a checked table, or else the game's world. `seed` may be NULL. */
void session_start(Session *session, const Reference *file, Value plan, const int64_t *seed);

/* Leaves the world as it was if the snapshot is refused. */
bool session_restore(Session *session, const Snapshot *snapshot, Error *error);
bool session_save(const Session *session, Save *save, Error *error);

/* Plays on with these packs in place of its own, which are then the caller's to free; or else
 * changes nothing. */
bool session_adopt(Session *session, Packs *packs, Missing missing, Error *error);

/* Whether a screen is holding the world still. */
bool session_is_held(const Session *session);

/* Takes `ui.input`. The cues are left for the caller to play and clear. */
void session_tick(Session *session);

/* Runs the HUDs and screens. With `picture` the world is drawn under them. */
void session_frame(Session *session, Screen screen, double blend, bool picture);

/* Draws a frame with no window, and writes it as a PNG. */
bool session_screenshot(Session *session, Pixels size, const char *path, Error *error);

/* Runs a line of the console: a command, such as `give torch 5`, or Lua. */
bool session_execute(Session *session, const char *line, Error *error);
