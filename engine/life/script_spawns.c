/* When a script gives an entity the component `organism`, it joins the local ecosystem as a founder
 * (an organism with no parents), with the genes, race, relations and memory that the script
 * set. An animal that walks in from the next ecosystem joins in the same way, but keeps its id and
 * its parents. */
#include "life/module.h"

#include "sim/entities.h"

/* Memory is read twice: laws are computed from it, but placing the organism resets it. */
static bool read_spawn_fields(const OrganismComponent *requested, Ecosystem *ecosystem,
                              Organism *organism, Vec2 at, Error *error) {
    if (requested->race > organism->species->races)
        return error_set(error, "race: it has only %d", (int)organism->species->races);
    if (requested->race)
        organism->race = (uint32_t)requested->race - 1;
    organism_relate(organism, organism->race, RELATION_FRIEND);
    *error->text = 0;
    organism_tables_read(requested, organism, error);
    organism->vitals = requested->vitals;
    organism->generation = (uint32_t)clamp((double)requested->generation, 0, 1e9);
    organism_place(ecosystem, organism, at);
    organism->mirrored.memory = 0;
    if (organism_tables_read(requested, organism, error))
        ecosystem_evaluate_laws(ecosystem, &organism, 1);
    if (requested->vitals.health > 0)
        organism->vitals.health = requested->vitals.health;
    if (requested->vitals.energy > 0 || requested->emigrant)
        organism->vitals.energy = requested->vitals.energy;
    if (requested->emigrant) {
        organism->id = requested->id ? requested->id : organism->id;
        organism->parents[0] = requested->parent;
        organism->parents[1] = requested->mate;
        organism->life = requested->life;
    }
    return !*error->text;
}

/* Whether this entity is left over from before its species went missing. Its organism is still in
 * the ecosystem, so the entity can be destroyed. */
static bool is_stale_entity(const OrganismComponent *embodied, const Ecosystem *ecosystem) {
    return !embodied->emigrant && embodied->id >= organism_id(ecosystem, 1) &&
           embodied->id <= organism_id(ecosystem, ecosystem->serials) && ecosystem->serials > 0;
}

static void register_spawn(World *world, Entity entity) {
    const OrganismComponent *requested = organism_component_of(world, entity);
    Box box;
    if (!requested || !world_box(world, entity, &box))
        return;
    Vec2 at = vec2((box.low.x + box.high.x) / 2, box.low.y);
    LoadedEcosystem *loaded = wildlife_at(world, at.x);
    if (!loaded || !ecosystem_holds(loaded->ecosystem, at.x))
        return;
    if (is_stale_entity(requested, loaded->ecosystem)) {
        world_destroy(world, entity);
        return;
    }
    if (!requested->species)
        return;
    Organism *organism = founder_new(loaded->ecosystem, requested->species->data);
    Error error;
    loaded->dirty = true;
    if (!read_spawn_fields(requested, loaded->ecosystem, organism, at, &error)) {
        error_set(&error, "an organism of species \"%s\" was spawned with %s",
                  requested->species->name, error.text);
        world->host.fail(world->host.context, error.text);
        organism_free(organism);
        world_destroy(world, entity);
        return;
    }
    population_add(loaded->ecosystem, organism);
    const Table *known = ecs_slot(&world->ecs, entity)->table;
    organism_entity_attach(world, loaded, organism, entity);
    world_run_on_add_except(world, entity, known);
}

static bool all_are_known(const World *world) {
    size_t entities = 0, attached = 0;
    array_each (table, &world->ecs.tables)
        entities += table_has(*table, wildlife_of(world)->organism->id) ? (*table)->count : 0;
    array_each (loaded, &wildlife_of(world)->loaded)
        attached += (*loaded)->embodied.count;
    return entities == attached;
}

void wildlife_register_spawns(World *world) {
    if (all_are_known(world))
        return;
    Wildlife *wildlife = wildlife_of(world);
    Entities unregistered = {0};
    IntMap *known = &wildlife->pathfinder.seen;
    int_map_clear(known);
    array_each (loaded, &wildlife->loaded)
        array_each (organism, &(*loaded)->embodied)
            int_map_put(known, (*organism)->body, 1);
    array_each (table, &world->ecs.tables)
        for (uint32_t row = 0; table_has(*table, wildlife->organism->id) && row < (*table)->count;
             row++)
            if (!int_map_get(known, ecs_entity_at(&world->ecs, *table, row)))
                array_push(&unregistered, ecs_entity_at(&world->ecs, *table, row));
    array_each (entity, &unregistered)
        register_spawn(world, *entity);
    array_each (loaded, &wildlife->loaded)
        if ((*loaded)->awake && (*loaded)->needs_entity_update) {
            organism_entities_update(world, *loaded);
            organism_entities_notify_changes(world, *loaded, true);
        }
    array_free(&unregistered);
}
