/* Cuts images out of a Tiled map's sprite sheets, for `loam import`. script/lua/tiled/art.lua
 * chooses what to cut. */
#pragma once

#include "render/images.h"

/* Loads an image into `sheets`. `result` is { sheet, width, height }, where `sheet` is its
 * index. */
bool slice_images_open(Images *sheets, const char *path, Arena *arena, Value *result, Error *error);

/* Writes the frames of a TiledPicture side by side, as a PNG. They must lie within their sheets. */
bool slice_images_write(const Images *sheets, Value picture, const char *path, Error *error);
