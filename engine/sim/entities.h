/* Creates, changes and destroys entities as scripts do: on top of the ECS's storage, this applies
 * overrides and calls the components' on_add and on_remove. Any of these functions may run a
 * script, which may move or destroy any entity. When callbacks are nested too deep, further ones
 * are queued until the current one returns. */
#pragma once

#include "sim/world.h"

/* Creates an entity without running its on_add callbacks, so that it can still be placed.
 * `overrides` is nil or a checked record; its entries that aren't components are ignored. With no
 * assemblage it starts from a position alone. Gives 0 if the world is full. */
Entity world_create(World *world, const Assemblage *assemblage, Vec2 at, Value overrides);

/* Runs the on_add of each component that a created entity has. */
void world_run_on_add(World *world, Entity entity);

/* The same, but not for the components of the table `known`. */
void world_run_on_add_except(World *world, Entity entity, const Table *known);

/* Does nothing to an entity that is already destroyed, or being destroyed. */
void world_destroy(World *world, Entity entity);

/* Runs a living entity's on_remove for a component, and leaves the component for the caller to
 * remove. */
void world_run_on_remove(World *world, Entity entity, const Component *component);

/* Adds or updates a component of a living entity from a checked record, or removes it for nil. */
void world_set_component(World *world, Entity entity, const Component *component, Value fields);

/* Stores a record of components without calling any script. */
void world_store_components(World *world, Entity entity, Value components);

/* The box of a living entity that has a position. */
bool world_box(const World *world, Entity entity, Box *box);

/* The schema of a record that holds only components, such as a spawn's overrides. */
extern const Schema OVERRIDES;
