/* Renders a whole world as one image, at its art's resolution. The image is composited here and not
 * by SDL, whose renderers each round alpha differently and cannot hold an image this large. */
#pragma once

#include "render/images.h"
#include "sim/world.h"

enum { WORLD_IMAGE_SIDE_LIMIT = 65536, WORLD_IMAGE_PIXEL_LIMIT = 256 * 1024 * 1024 };

/* Draws the world's tiles and sprites on a transparent background. `legend` is the world file's.
 * The caller frees `image->pixels`, even on failure. */
bool world_image_draw(Image *image, const World *world, Value legend, const Images *images,
                      Error *error);
