/* Reads and writes the player's settings file. Errors are printed, and never stop the game. */
#pragma once

#include "runtime/session.h"

void settings_read(Session *session);
void settings_write(Session *session);
