/* Writes pixels as a PNG. `channels` is 3 for RGB or 4 for RGBA. */
#pragma once

#include "base/bytes.h"

/* If it fails, errno says why. */
bool png_save(const char *path, int width, int height, int channels, const uint8_t *pixels);

/* The caller frees the result. */
Bytes png_encode(int width, int height, int channels, const uint8_t *pixels);
