/* A world file is the table that a world is built from: one of a pack's files, or the same table in
 * a scenario. world_file.c has its schema, which is the kind "world", and world_build.c builds from
 * it. */
#pragma once

#include "sim/game.h"
#include "sim/world.h"

enum { WORLD_FORMAT = 2, DECOR_LIMIT = 256, DECOR_CELL_LIMIT = 64000000 };

/* The schemas of an item of a world file's `entities`, and of an item of its `layers`. */
extern const Schema PLACEMENT_SCHEMA, DECOR_SCHEMA;

void world_files_register(Registry *registry);

/* Whether an unchecked table is of format 1, in which a name does not say which mod it is from. */
bool world_file_has_no_owners(Value table);

/* Checks a table that is not one of the packs' files. The result is in the validator's arena. */
Value world_file_check(const Registry *registry, Validator *validator, Value table);

/* Checks that a layer's text fits a map of that size, and has only the legend's characters. */
void world_file_check_layer(Validator *validator, const char *path, Value text, size_t width,
                            size_t height, Value legend);

/* Builds a new world from a file, or else from a checked table. `seed`, unless it is NULL,
 * overrides the world file's. */
void world_start(World *world, const Reference *file, Value table, const int64_t *seed);

/* The same, but it only lays the tiles and makes the entities: no script runs, and nothing wakes.
 */
void world_lay_out(World *world, const Reference *file, Value table);

/* The checked table that the world was built from. */
Value world_file_of(const World *world);

/* What goes from one world to the next, besides the root's kept components. */
typedef struct {
    const Entities *spared; /* the root, and the suspended entities that keep their slots */

    /* Called once the new world's entities exist, and before any script sees them. */
    void (*arrive)(World *world, void *context);
    void *context;
} Handover;

/* Builds the world afresh from a file, or with NULL from its own. `keep` lists the root's
 * components that carry over, besides the game's. */
void world_rebuild(World *world, const Reference *file, Value keep, const Handover *handover);

bool world_keeps(const World *world, Value keep, const Component *component);

/* Removes the root's other components, and the missing content that does not carry over. */
void world_drop_unkept(World *world, Value keep);

/* Rebuilds the world's decorative layers from its world file. */
void world_build_decor(World *world);

/* Sets every member of `decor` but its map, from a checked item of a world file's `layers`. */
void decor_style(Decor *decor, Value layer);

/* Creates the entity for an item of a world file's `entities`, without running any script. Gives 0
 * if the world is full. */
Entity world_place_entity(World *world, Value entry);

/* Creates anew those entities of the world's own file that have a component, and appends them to
 * `made`. No script runs. */
void world_place_again(World *world, const Component *component, Entities *made);

/* Creates a copy of a checked world file's entities, moved by `offset`, and appends them to `made`.
 * They are mirrored about the middle of the file's column 0. No script runs. */
void world_place_copy(World *world, Value world_file, Vec2 offset, bool mirrored, Entities *made);
