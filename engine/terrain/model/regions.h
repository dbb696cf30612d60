/* The borders that divide an endless world into regions, one for each ecosystem. They depend only
 * on the seed. */
#pragma once

#include <stdint.h>

/* The x of a region's right border. Its left border is that of `index - 1`. */
int64_t region_border(int64_t seed, int32_t index);

/* The index of the region that contains x. The region at x = 0 has index 0. */
int32_t region_at(int64_t seed, double x);

double region_border_distance(int64_t seed, double x);
