/* One picture of a whole world, at its art's size. It is composited here and not by SDL, whose
 * renderers round alpha each in their own way and cannot hold a picture this large. */
#pragma once

#include "render/images.h"
#include "sim/world.h"

enum { POSTER_SIDE_LIMIT = 65536, POSTER_PIXEL_LIMIT = 256 * 1024 * 1024 };

/* Its tiles and sprites, over nothing. `legend` is that of the world's plan. The caller frees
 * `poster->pixels`, whether or not this fails. */
bool poster_draw(Picture *poster, const World *world, Value legend, const Pictures *pictures,
                 Error *error);
