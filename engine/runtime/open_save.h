/* Opens a save for play. Where something is amiss with it, nothing is written until the player has
 * been asked what to do; with no window, it is said on standard error. */
#pragma once

#include "runtime/play.h"

/* The world that the command line asks for: that of --save, or else a new one. If there is a
 * question to ask first, the game's title screen stands behind it. */
bool open_first_world(Play *play, Error *error);

bool open_save_from_menu(Play *play, const char *path, Error *error);

/* Lets the player pick a backup to go back to, and then opens the save. */
bool open_save_offer_backups(Play *play, const char *path, Error *error);

void pending_save_free(PendingSave *pending_save);
