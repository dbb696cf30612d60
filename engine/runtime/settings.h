/* The player's settings, between runs. Trouble with their file is said, and never stops the game.
 */
#pragma once

#include "runtime/session.h"

void settings_read(Session *session);
void settings_write(Session *session);
