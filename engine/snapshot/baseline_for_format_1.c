/* Estimates a baseline for a save of format 1, which has none. The best guess is the current
 * definitions, without mods' patches, so that the merge applies those patches to what play has not
 * changed; and without the components that the save never had, so that its entities gain them. */
#include "sim/world_file.h"
#include "snapshot/baseline.h"

typedef struct {
    const Registry *registry;
    const bool *seen;
    Arena *arena;
} Guess;

static bool is_from_mod(const Registry *registry, const Definition *definition) {
    const char *pack = definition->origin->pack;
    return !definition->native && registry->game_pack && strcmp(pack, registry->game_pack) != 0;
}

/* `patched` and `own` are records of components, with and without mods' patches. `over` is laid on
 * top. A mod's own component shows that the save was played with that mod. */
static Value guess_components(const Guess *guess, Value patched, Value own, Value over) {
    TableBuilder components = {0};
    for (size_t id = 0; id < component_count(guess->registry); id++) {
        const Component *component = component_at(guess->registry, id);
        const Definition *definition = component->common.definition;
        const char *name = definition->reference.name;
        bool modded = guess->seen[id] && is_from_mod(guess->registry, definition);
        Value layers[] = {value_get(modded ? patched : own, name), value_get(over, name)};
        bool given = layers[value_find(over, value_string(name)) != NULL].type == VALUE_TABLE;
        if (!given || !(definition->native || guess->seen[id]))
            continue;
        void *row = arena_copy(guess->arena, component->defaults, component->size);
        for (size_t i = 0; i < COUNT(layers); i++)
            schema_store(&component->schema, layers[i], row, guess->arena);
        builder_set(&components, name,
                    baseline_differences(component, row, component->defaults, guess->arena));
    }
    return builder_finish(&components, guess->arena);
}

static Value guess_assemblages(const Guess *guess) {
    TableBuilder all = {0}, placeable = {0};
    builder_set(&placeable, "position", value_table(NULL, 0));
    Value position = builder_finish(&placeable, guess->arena);
    array_each (each, &registry_kind(guess->registry, "assemblage")->enabled) {
        Value own = definition_unpatched(guess->registry, *each, guess->arena);
        builder_set(&all, (*each)->reference.name,
                    guess_components(guess, (*each)->merged, own, position));
    }
    return builder_finish(&all, guess->arena);
}

Value baseline_guess(const World *model, Value today, const bool *seen, Arena *arena) {
    Guess guess = {model->registry, seen, arena};
    const Game *game = game_of(model->registry);
    Value own =
        game ? definition_unpatched(model->registry, game->common.definition, arena) : value_nil();
    Value world_file = world_file_of(model), gravity = value_get(world_file, "gravity");
    gravity = gravity.type == VALUE_NUMBER ? gravity : value_get(own, "gravity");
    TableBuilder baseline = {0}, root = {0};
    builder_set(&root, "components",
                guess_components(&guess, game ? game->root : value_nil(), value_get(own, "root"),
                                 value_get(world_file, "root")));
    builder_set(&root, "links", value_get(value_get(today, "root"), "links"));
    builder_set(&baseline, "root", builder_finish(&root, arena));
    builder_set(&baseline, "assemblages", guess_assemblages(&guess));
    builder_set(&baseline, "gravity",
                gravity.type == VALUE_NUMBER ? gravity : value_number(DEFAULT_GRAVITY));
    static const char *const AS_TODAY[] = {"defaults", "placed", "keep", "map"};
    for (size_t i = 0; i < COUNT(AS_TODAY); i++)
        builder_set(&baseline, AS_TODAY[i], value_get(today, AS_TODAY[i]));
    return builder_finish(&baseline, arena);
}
