/* Keeps SDL's text input off unless the user is typing. While text input is on, an input method
 * (IME), as for Japanese or Korean, consumes the letter keys, and WASD would move nothing. */
#pragma once

#include "runtime/window.h"

/* The Window must not move in memory between these two calls. */
void text_input_start(Window *window);
void text_input_finish(Window *window);

/* Call at the end of each frame. */
void text_input_update(Window *window);
