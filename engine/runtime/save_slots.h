/* The player's saves, as a game's menus start, open and delete them. */
#pragma once

#include "runtime/play.h"

/* Call between frames: does what a menu has asked for, and keeps the list fresh. */
void save_slots_run_request(Play *play);

/* Once the session has the world of this save, which may be NULL: plays on in that. */
void save_slots_enter(Play *play, Save *save);

/* Goes back to the title screen, and to the packs that the game was started with. It does not write
 * the save. */
bool save_slots_leave(Play *play, Error *error);
