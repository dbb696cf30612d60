/* Cuts pictures out of a Tiled map's images, for `loam import`. lua/tiled/art.lua says which. */
#pragma once

#include "render/images.h"

/* Gives the image's { sheet, width, height }, where `sheet` is its place in `sheets`. */
bool slice_images_open(Images *sheets, const char *path, Arena *arena, Value *result, Error *error);

/* Writes the frames of a TiledPicture side by side, as a PNG. They must lie within their sheets. */
bool slice_images_write(const Images *sheets, Value picture, const char *path, Error *error);
