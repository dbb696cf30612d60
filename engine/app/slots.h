/* The saves in the user's folder, which a game's menus list, start, open and delete by name. */
#pragma once

#include "app/play.h"

/* Carries out the interface's errand, between frames. If it fails, play goes on as it was. */
void slots_serve(Play *play);
