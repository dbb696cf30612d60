/* Asks what is around one body between steps, by the same rules that the step will move it by. Each
 * question looks at every solid entity, so probes are for players, and not for crowds. */
#pragma once

#include "physics/components.h"
#include "tiles/tilemap.h"

typedef struct {
    const Ecs *ecs;
    const TileMap *map;
    PhysicsIds ids;
    const Table *table; /* the body's */
    uint32_t row;
    Vec2 at, size; /* change `at` to ask about another place */
} Probe;

/* False if the entity has no position or no body. */
bool probe_start(Probe *probe, const Ecs *ecs, const TileMap *map, PhysicsIds ids,
                 const Table *table, uint32_t row);

/* How much of a move along one axis the body could make, before a tile or a solid stopped it. The
 * result has the sign of `distance`. */
double probe_reach(const Probe *probe, Axis axis, double distance);

/* The velocity of the moving platform that the body stands on, or zero. */
Vec2 probe_platform_velocity(const Probe *probe);

typedef ARRAY(double) Shifts;

/* The moves along `axis`, from `low` to `high`, that would line up a side of the body with the side
 * of a cell or of a solid. An opening that the body fits begins at one of those. The shortest move
 * is first. */
Shifts probe_alignments(const Probe *probe, Axis axis, double low, double high);
