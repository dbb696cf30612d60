#include "rooms/module.h"

#include "schema/suggest.h"
#include "sim/world_file.h"

typedef struct {
    const Definition *home;
    const Reference *world;
    const char *name, *to;
} PlacedPortal;

typedef ARRAY(PlacedPortal) PlacedPortals;

static void list_placed(const Registry *registry, const Definition *file,
                        const Component *component, PlacedPortals *placed, Arena *arena) {
    World *model = world_new(registry, NO_SCRIPTS);
    world_lay_out(model, &file->reference, value_nil());
    array_each (table, &model->ecs.tables) {
        const Portal *portals = table_column(*table, component->id);
        for (uint32_t row = 0; portals && row < (*table)->count; row++)
            array_push(placed, (PlacedPortal){
                                   file, portals[row].world ? portals[row].world : &file->reference,
                                   arena_format(arena, "%s", shared_value_text(portals[row].name)),
                                   arena_format(arena, "%s", shared_value_text(portals[row].to))});
    }
    world_free(model);
}

/* These are warnings, since a script may spawn the portal that is missing. */
void portals_check(const Registry *registry, Report *warnings) {
    const Component *component = component_named(registry, "portal");
    Arena arena = {0};
    PlacedPortals placed = {0};
    StringMap known = {0};
    array_each (file, &registry_kind(registry, "world")->enabled)
        if (component)
            list_placed(registry, *file, component, &placed, &arena);
    array_each (portal, &placed)
        string_map_put(&known,
                       arena_format(&arena, "%s\n%s", portal->home->reference.name, portal->name),
                       portal);
    array_each (portal, &placed) {
        if (!*portal->to ||
            string_map_get(&known, arena_format(&arena, "%s\n%s", portal->world->name, portal->to)))
            continue;
        Suggestion suggestion = suggest_for(portal->to);
        array_each (other, &placed)
            if (&other->home->reference == portal->world)
                suggest_offer(&suggestion, other->name);
        Validator validator = registry_validator(registry, &arena, warnings, portal->home->origin);
        validator_fail(&validator,
                       "warning: a portal leads to \"%s\", but %s places no portal of that name%s",
                       portal->to, portal->world->name, suggest_text(&suggestion));
    }
    string_map_free(&known);
    array_free(&placed);
    arena_free(&arena);
}
