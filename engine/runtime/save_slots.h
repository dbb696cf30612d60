/* Carries out the requests of a game's menus to create, open and delete the player's saves. */
#pragma once

#include "runtime/play.h"

/* Call between frames. Runs a menu's pending request, and keeps the list of saves up to date. */
void save_slots_run_request(Play *play);

/* Continues play in `save`, which may be NULL. The session must already have that save's world. */
void save_slots_enter(Play *play, Save *save);

/* Returns to the title screen, and to the packs that the game was started with. Does not write the
 * save. */
bool save_slots_leave(Play *play, Error *error);
