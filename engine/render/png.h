/* Writes pixels to a PNG file. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* `channels` is 3 for RGB or 4 for RGBA. If it fails, errno says why. */
bool png_save(const char *path, int width, int height, int channels, const uint8_t *pixels);
