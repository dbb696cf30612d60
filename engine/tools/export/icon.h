/* Makes an icon of any size from a game's image. */
#pragma once

#include "render/images.h"

/* A square PNG with the image in its middle, which the caller frees. Pixel art stays sharp. */
Bytes icon_png(const Image *image, int side);
