/* Keeps SDL's text input off unless something is being typed. While it is on, an input method, as
 * for Japanese or Korean, takes the letter keys for itself, and WASD would move nothing. */
#pragma once

#include "runtime/window.h"

/* The window must stay where it is between these two. */
void text_input_start(Window *window);
void text_input_finish(Window *window);

/* Call at the end of each frame. */
void text_input_update(Window *window);
