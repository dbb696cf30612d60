/* The component "mask", which gives physics the pixels of an entity's sprite. They come from the
 * decoded files, so they are the same with no window. */
#pragma once

#include "physics/mask.h"

void masks_register(Registry *registry);

/* Whether or not the entity has a mask. Its `alpha` is NULL if it shows no picture. */
Mask sprite_mask(const Ecs *ecs, const Table *table, uint32_t row);

/* Reports an assemblage whose mask has no pixels. The images must have been read. */
void mask_check(const Registry *registry, const Assemblage *assemblage, Validator *validator);
