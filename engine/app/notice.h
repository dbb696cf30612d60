/* A message over the game. It is drawn in C, so that it shows even when no script can run. */
#pragma once

#include "render/drawlist.h"

void notice_draw(DrawList *list, const char *title, const char *text, const char *footer);
