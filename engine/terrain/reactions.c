#include "terrain/reactions.h"

static uint8_t liquid_in(const World *world, uint64_t cell) {
    return tilemap_liquid_at(&world->map, cell_unpack(cell, AXIS_X), cell_unpack(cell, AXIS_Y))
        .kind;
}

/* The last one defined wins, so that a mod's takes precedence over the game's. */
static const Reaction *find_reaction(const Definitions *all, uint8_t liquid, uint8_t other) {
    for (size_t i = all->count; i-- > 0;) {
        const Reaction *reaction = all->items[i]->reference.data;
        if (liquid_id(reaction->liquid) == liquid && liquid_id(reaction->meets) == other)
            return reaction;
    }
    return NULL;
}

static void react(World *world, const Reaction *reaction, uint64_t cell) {
    if (!reaction)
        return;
    int32_t x = cell_unpack(cell, AXIS_X), y = cell_unpack(cell, AXIS_Y);
    world_set_liquid(world, x, y, 0, 0);
    if (reaction->tile)
        world_set_tile(world, LAYER_FRONT, x, y, tile_id(reaction->tile));
    if (reaction->run)
        world_call(world, reaction->run, (Value[]){value_integer(x), value_integer(y)}, 2);
}

void reactions_run(World *world, const Cells *meetings) {
    if (!meetings->count)
        return;
    const Definitions *all = &registry_kind(world->registry, "reaction")->enabled;
    for (size_t i = 0; i < meetings->count; i += 2) {
        uint64_t one = meetings->items[i], other = meetings->items[i + 1];
        uint8_t liquids[] = {liquid_in(world, one), liquid_in(world, other)};
        react(world, find_reaction(all, liquids[0], liquids[1]), one);
        react(world, find_reaction(all, liquids[1], liquids[0]), other);
    }
}

static void build_reaction(Registry *registry, Definition *definition, Validator *validator) {
    (void)registry;
    const Reaction *reaction = definition->reference.data;
    definition_blame(definition, "meets", validator);
    if (!definition->broken && reaction->liquid == reaction->meets)
        validator_fail_at(validator, "meets", "a liquid cannot react with itself");
}

static const Field FIELDS[] = {
    {FIELD(Reaction, liquid, FIELD_REFERENCE), .kind = "liquid", .required = true,
     .doc = "The liquid that is used up. Each cell of it that touches the other is emptied."},
    {FIELD(Reaction, meets, FIELD_REFERENCE), .kind = "liquid", .required = true,
     .doc = "The other liquid, which stays."},
    {FIELD(Reaction, tile, FIELD_REFERENCE), .kind = "tile",
     .doc = "The tile that is left in the emptied cell."},
    {FIELD(Reaction, run, FIELD_FUNCTION),
     .doc = "`fun(x: integer, y: integer)` Called afterwards, with that cell."},
};

void reactions_register(Registry *registry) {
    registry_add_kind(registry, &(KindSpec){"reaction",
                                            "What happens where two liquids touch.",
                                            {SCHEMA(Reaction, FIELDS)},
                                            .is_rule = true,
                                            .build = build_reaction});
}
