/* The borders that cut an endless world into ecosystems. They come from the seed alone. */
#pragma once

#include <stdint.h>

/* The x of the border on an ecosystem's right. That on its left is the one before. */
int64_t region_border(int64_t seed, int32_t index);

/* The index of the ecosystem that a column is in. That of x = 0 is 0. */
int32_t region_at(int64_t seed, double x);

double region_border_distance(int64_t seed, double x);
