/* When a script gives an entity the component `organism`, it joins the local ecosystem as a founder
 * (an organism with no parents), with the genes, race and relations that the script set. */
#include "life/module.h"
#include "schema/suggest.h"
#include "sim/entities.h"

static bool read_spawn_fields(const OrganismComponent *requested, Organism *organism,
                              Error *error) {
    const Genome *genome = species_genome(organism->species);
    uint64_t pinned = 0;
    value_each (entry, shared_value_get(requested->genes)) {
        const char *name = entry->key.type == VALUE_STRING ? entry->key.string : "";
        const Gene *gene = genome_gene(genome, name);
        Suggestion suggestion = suggest_for(name);
        for (size_t i = 0; !gene && i < genome->count; i++)
            suggest_offer(&suggestion, genome->genes[i].name);
        if (!gene)
            return error_set(error, "genes.%s: unknown gene%s", name, suggest_text(&suggestion));
        if (entry->value.type != VALUE_NUMBER && entry->value.type != VALUE_INTEGER)
            return error_set(error, "genes.%s: expected a number", name);
        organism->genes[gene - genome->genes] =
            entry->value.type == VALUE_NUMBER ? entry->value.number : (double)entry->value.integer;
        pinned |= (uint64_t)1 << (gene - genome->genes);
    }
    genes_constrain(genome, pinned, organism->genes);
    if (requested->race > organism->species->races)
        return error_set(error, "race: it has only %d", (int)organism->species->races);
    if (requested->race)
        organism->race = (uint32_t)requested->race - 1;
    organism_relate(organism, organism->race, RELATION_FRIEND);
    value_each (entry, shared_value_get(requested->relations)) {
        Relation relation = 0;
        while (relation < RELATION_COUNT &&
               !value_equal(entry->value, value_string(RELATION_NAMES[relation])))
            relation++;
        if (relation == RELATION_COUNT || entry->key.type != VALUE_INTEGER ||
            entry->key.integer < 1 || entry->key.integer > organism->species->races)
            return error_set(error,
                             "relations: expected \"friend\", \"enemy\", \"food\" or "
                             "\"neutral\" for races from 1 to %d",
                             (int)organism->species->races);
        organism_relate(organism, (uint32_t)entry->key.integer - 1, relation);
    }
    return true;
}

/* Whether this entity is left over from before its species went missing. Its organism is still in
 * the ecosystem, so the entity can be destroyed. */
static bool is_stale_entity(const OrganismComponent *embodied, const Ecosystem *ecosystem) {
    return embodied->id >= organism_id(ecosystem, 1) &&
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
    if (!read_spawn_fields(requested, organism, &error)) {
        error_set(&error, "an organism of species \"%s\" was spawned with %s",
                  requested->species->name, error.text);
        world->host.fail(world->host.context, error.text);
        free(organism);
        world_destroy(world, entity);
        return;
    }
    organism->vitals = requested->vitals;
    organism->generation = (uint32_t)clamp((double)requested->generation, 0, 1e9);
    organism_place(loaded->ecosystem, organism, at);
    if (requested->vitals.health > 0)
        organism->vitals.health = requested->vitals.health;
    if (requested->vitals.energy > 0)
        organism->vitals.energy = requested->vitals.energy;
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
