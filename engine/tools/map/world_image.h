/* One picture of a whole world, at its art's size. It is composited here and not by SDL, whose
 * renderers round alpha each in their own way and cannot hold a picture this large. */
#pragma once

#include "render/images.h"
#include "sim/world.h"

enum { WORLD_IMAGE_SIDE_LIMIT = 65536, WORLD_IMAGE_PIXEL_LIMIT = 256 * 1024 * 1024 };

/* Its tiles and sprites, over nothing. `legend` is that of the world's plan. The caller frees
 * `image->pixels`, whether or not this fails. */
bool world_image_draw(Image *image, const World *world, Value legend, const Images *images,
                      Error *error);
