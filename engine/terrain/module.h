/* The living part of a world's map: its terrain if it is endless, what collapses and what flows,
 * and which chunks are active. Entities in the others are dormant. */
#pragma once

#include "ecs/ecs.h"
#include "terrain/model/collapse.h"
#include "terrain/model/liquid_flow.h"
#include "terrain/model/terrain.h"

typedef struct World World;

enum { SURVEYS_KEPT = 8 };

/* All zeroes is that of a bounded map on which nothing is happening. */
typedef struct {
    /* The state, with the queues of the next two and the map's active chunks. */
    Generator generator; /* with no terrain in a bounded map */
    Collapse collapse;
    Flow flow;

    Evaluator evaluator;
    struct Surveyed {
        bool known;
        uint32_t index;
        Columns columns;
    } * surveys;
} Land;

typedef struct {
    double radius;
} Anchor;

typedef struct {
    double temperature, humidity;
} Air;

void land_register(Registry *registry);
void land_free(Land *land);

/* Forgets all that was happening, and empties the shelf. With a terrain, it also makes the map an
 * endless one, of the terrain's height or of `least_height` if that is more. */
void land_reset(World *world, const Terrain *terrain, uint32_t least_height);

/* An edit, which stirs what is around it. False outside the map. */
bool land_set_tile(World *world, MapLayer layer, int32_t x, int32_t y, TileId tile);
bool land_set_liquid(World *world, int32_t x, int32_t y, uint8_t kind, int amount);

/* As they were generated. The world must have a terrain, and x must be within it. */
int32_t land_surface(const World *world, int32_t x);
const Biome *land_biome(const World *world, int32_t x);

/* Temperature and humidity: the terrain's, if there is one, plus the root's `air`. */
Vec2 land_climate(const World *world, Vec2 at);

/* The lowest row with nothing solid or wet in it or above it. */
int32_t land_skyline(const TileMap *map, int32_t x);

/* activation.c: activates the chunks near anchors; and puts the entities in the others to sleep. */
void land_wake(World *world);
void land_sleep(World *world);

/* Puts those of these entities to sleep that are alive, and in a chunk that is not active. */
void land_sleep_these(World *world, const Entities *entities);

/* Keeps the active chunks as they are, since a player is there. */
void land_keep_active(World *world);

/* module_codec.c. Nothing is written if there is nothing to say. */
void land_encode(const World *world, Bytes *bytes);
void land_decode(World *world, Reader *reader, Finder finder);
