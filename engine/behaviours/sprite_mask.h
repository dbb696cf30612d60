/* The component "mask", which gives an entity pixel-perfect collisions with its sprite. The pixels
 * come from the decoded files, so they are the same with no window. */
#pragma once

#include "physics/mask.h"

void masks_register(Registry *registry);

/* The mask of an entity's sprite, whether or not the entity has the component "mask". Its `alpha`
 * is NULL if the sprite has no image. */
Mask sprite_mask(const Ecs *ecs, const Table *table, uint32_t row);

/* Reports an assemblage whose mask has no pixels. The images must have been read. */
void mask_check(const Registry *registry, const Assemblage *assemblage, Validator *validator);
