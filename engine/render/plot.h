/* A run of an ecosystem as a picture: its populations, its genes' means and its territories. */
#pragma once

#include "life/chronicle.h"
#include "render/drawlist.h"

/* Sets the list's screen to the size that it needs. */
void plot_draw(const Chronicle *chronicle, const Ecosystem *ecosystem, DrawList *list);
