/* In an endless world, the entities outside the active chunks are dormant. Each chunk's dormant
 * entities are encoded in the blob "dormant/CHUNK", and their ECS slots stay reserved. The terrain
 * module, which chooses the active chunks, wakes them. An entity with a `never_dormant` component,
 * such as a camera, stays awake. */
#pragma once

#include "sim/world.h"

/* Makes dormant every entity that is outside the active chunks. */
void dormant_suspend_far(World *world);

/* The same, but only for these entities. */
void dormant_suspend_if_far(World *world, const Entities *entities);

/* Brings back the dormant entities of a chunk. */
void dormant_wake_chunk(World *world, uint32_t index);

/* Whether the entities of a table stay awake wherever they are. */
bool dormant_never(const Table *table);
