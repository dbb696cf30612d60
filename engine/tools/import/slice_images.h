/* Cuts images out of sprite sheets, for `loam import`. script/lua/import/pictures.lua chooses
 * what to cut. */
#pragma once

#include "render/images.h"

/* Loads an image into `sheets`. `result` is { sheet, width, height }, where `sheet` is its
 * index. */
bool slice_images_open(Images *sheets, const char *path, Arena *arena, Value *result, Error *error);

/* The bytes of a PNG that has the frames of an ImportPicture side by side. They must lie within
 * their sheets. */
Value slice_images_encode(const Images *sheets, Value picture, Arena *arena);
