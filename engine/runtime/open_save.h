/* Opens a save for play. If the save is damaged or read-only, or was played with other mods,
 * nothing is written until the player has chosen what to do. With no window, the problem is printed
 * on standard error. */
#pragma once

#include "runtime/play.h"

/* Opens the world that the command line asks for: the one in --save, or else a new one. If the
 * player must first answer a question, the game's title screen is shown behind the dialog. */
bool open_first_world(Play *play, Error *error);

bool open_save_from_menu(Play *play, const char *path, Error *error);

/* Lets the player pick a backup to restore, and then opens the save. */
bool open_save_offer_backups(Play *play, const char *path, Error *error);

void pending_save_free(PendingSave *pending_save);
