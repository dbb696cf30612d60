/* The dialog in which the player of an exported game installs mods, and switches them on and off.
 * What it shows is decided in script/lua/tools/mod_menu.lua. */
#pragma once

#include "runtime/play.h"

/* Opens the dialog, to say why the mods that are on could not be loaded. */
void mod_menu_explain(Play *play, const char *problem);

/* Call between frames. Opens the dialog if a screen or the player has asked for it, or a file has
 * been dropped on the window. Does nothing unless this is an exported game that allows mods. */
void mod_menu_update(Play *play);
