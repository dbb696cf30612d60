/* Keeps organisms and their entities in step. An organism gets an entity when its chunk becomes
 * active, and loses the entity, but none of its state or components, when the chunk becomes
 * inactive. */
#include "life/module.h"
#include "sim/entities.h"

static void kill_organism(LoadedEcosystem *loaded, Organism *organism, bool meat) {
    organism->laws[LAW_MEAT] *= meat;
    ecosystem_kill(loaded->ecosystem, organism, DEATH_HARM);
    loaded->needs_entity_update = loaded->dirty = true;
}

/* Whether the entity's slot is reserved but the entity is out of the world, as when the mod that
 * defined its assemblage is missing. */
static bool is_suspended(const Ecs *ecs, Entity body) {
    return entity_slot(body) < ecs->slots.count && ecs_entity_in(ecs, entity_slot(body)) == body &&
           !ecs_slot(ecs, body);
}

static bool read_race(const OrganismComponent *embodied, Ecosystem *ecosystem, Organism *organism) {
    uint32_t race =
        (uint32_t)clamp((double)embodied->race - 1, 0, (double)organism->species->races - 1);
    if (race == organism->race)
        return false;
    uint32_t *races = population_of(ecosystem, organism->species)->races;
    races[organism->race]--;
    races[organism->race = race]++;
    return true;
}

/* Takes in what scripts have written, other than the vitals' numbers. Returns whether there was
 * anything. */
static bool read_changes(World *world, Ecosystem *ecosystem, const OrganismComponent *embodied,
                         Organism *organism) {
    /* Just after a load, the tables may name what the packs no longer have. */
    bool is_strict = organism->mirrored.genes != 0;
    Error error;
    *error.text = 0;
    bool changed = organism_tables_read(embodied, organism, &error) || *error.text;
    if (*error.text && is_strict) {
        error_set(&error, "an organism of species \"%s\" was given %s",
                  common_name(&organism->species->common), error.text);
        world->host.fail(world->host.context, error.text);
    }
    if (changed)
        genes_derive(species_genome(organism->species),
                     &population_of(ecosystem, organism->species)->derivation, organism->genes);
    bool moves = organism->species->moves != MOVES_ROOTED;
    bool rehomed = embodied->home_x != organism->home.x || embodied->home_y != organism->home.y;
    if (rehomed && moves)
        animal_move_home(ecosystem, organism, vec2(embodied->home_x, embodied->home_y));
    const Vitals *now = &embodied->vitals, *before = &organism->vitals;
    changed |= read_race(embodied, ecosystem, organism) || rehomed || now->tame != before->tame ||
               now->hostile != before->hostile || now->eager != before->eager ||
               now->age != before->age || embodied->life != organism->life ||
               embodied->generation != organism->generation;
    organism->life = embodied->life;
    organism->generation = (uint32_t)clamp((double)embodied->generation, 0, UINT32_MAX);
    return changed;
}

/* An entity that has moved into another ecosystem leaves this one as if it had died, and
 * `wildlife_register_spawns` adds it to the other. */
void organism_entity_read(World *world, LoadedEcosystem *loaded, Organism *organism) {
    if (organism->died || !organism->body)
        return;
    OrganismComponent *embodied = organism_component_of(world, organism->body);
    Box box;
    bool rooted = organism->species->moves == MOVES_ROOTED;
    if (!embodied || !world_box(world, organism->body, &box) ||
        !ecosystem_holds(loaded->ecosystem, (box.low.x + box.high.x) / 2)) {
        if (embodied)
            ecosystem_emigrate(loaded->ecosystem, organism);
        else if (!is_suspended(&world->ecs, organism->body))
            kill_organism(loaded, organism, false);
        if (embodied)
            embodied->emigrant = true;
        organism->body = 0;
        loaded->needs_entity_update = loaded->dirty = true;
        return;
    }
    bool changed = read_changes(world, loaded->ecosystem, embodied, organism);
    organism->vitals = embodied->vitals;
    if (!rooted)
        organism->at = vec2((box.low.x + box.high.x) / 2, box.low.y);
    if (changed) {
        ecosystem_evaluate_laws(loaded->ecosystem, &organism, 1);
        organism_tables_write_genes(embodied, organism);
        organism_entity_write_laws(world, organism);
        loaded->dirty = true;
    } else if (shared_value_get(embodied->genes).count < species_genome(organism->species)->count) {
        /* The entity was saved before its genome gained a gene. */
        organism_tables_write_genes(embodied, organism);
    }
    int32_t x = cell_floor(organism->at.x), y = cell_floor(organism->at.y);
    if (organism->vitals.health == 0 ||
        (rooted && y > world->map.bounds.low[AXIS_Y] && !tilemap_solidity(&world->map, x, y - 1)))
        kill_organism(loaded, organism, true);
}

/* Its id, and its parents', mean nothing in another world. */
void organism_entity_leave_world(World *world, Entity entity) {
    OrganismComponent *embodied = organism_component_of(world, entity);
    if (!embodied)
        return;
    array_each (loaded, &wildlife_of(world)->loaded) {
        Organism *leaver = NULL;
        array_each (organism, &(*loaded)->embodied)
            leaver = (*organism)->body == entity ? *organism : leaver;
        if (!leaver)
            continue;
        ecosystem_emigrate((*loaded)->ecosystem, leaver);
        leaver->body = 0;
        ecosystem_remove_dead((*loaded)->ecosystem);
        organism_entities_list(*loaded);
        (*loaded)->dirty = true;
    }
    embodied->emigrant |= embodied->id != 0;
    embodied->id = embodied->parent = embodied->mate = embodied->nest = 0;
}

void organism_entities_list(LoadedEcosystem *loaded) {
    loaded->embodied.count = 0;
    array_each (population, &loaded->ecosystem->populations)
        array_each (member, &population->members)
            if ((*member)->body)
                array_push(&loaded->embodied, *member);
}

void organism_entities_read(World *world, LoadedEcosystem *loaded) {
    array_each (organism, &loaded->embodied)
        organism_entity_read(world, loaded, *organism);
}

void organism_entity_write(World *world, const Organism *organism) {
    OrganismComponent *embodied = organism_component_of(world, organism->body);
    if (embodied)
        embodied->vitals = organism->vitals;
}

void organism_entity_write_mind(World *world, Organism *organism) {
    OrganismComponent *embodied = organism_component_of(world, organism->body);
    if (!embodied)
        return;
    embodied->vitals = organism->vitals;
    organism->last_step.at = organism->at;
    organism->last_step.vitals = organism->vitals;
    embodied->home_x = organism->home.x;
    embodied->home_y = organism->home.y;
    embodied->nest = organism->nest;
    organism_tables_write_memory(embodied, organism);
}

void organism_entity_write_laws(World *world, Organism *organism) {
    organism_entity_write_mind(world, organism);
    OrganismComponent *embodied = organism_component_of(world, organism->body);
    Position *position = ecs_get(&world->ecs, organism->body, world->ids.position);
    Size *size = ecs_get(&world->ecs, organism->body, world->ids.size);
    organism_tables_write_relations(embodied, organism);
    Arena arena = {0};
    shared_value_release(embodied->laws);
    embodied->laws = shared_value_new(laws_value(organism->laws, &arena));
    arena_free(&arena);
    embodied->life = organism->life;
    embodied->race = organism->race + 1;
    embodied->generation = organism->generation;
    if (size && (size->w != organism->laws[LAW_WIDTH] || size->h != organism->laws[LAW_HEIGHT])) {
        *size = (Size){organism->laws[LAW_WIDTH], organism->laws[LAW_HEIGHT]};
        position->x = organism->at.x - size->w / 2;
    }
}

static void *add(World *world, Entity entity, const char *component) {
    return ecs_add(&world->ecs, entity, component_named(world->registry, component));
}

void organism_entity_attach(World *world, LoadedEcosystem *loaded, Organism *organism,
                            Entity entity) {
    const Species *species = organism->species;
    const char *const moving[] = {"velocity", "body", "facing", "errand", "gravity"};
    for (size_t i = 0;
         species->moves != MOVES_ROOTED && i < COUNT(moving) - (species->moves == MOVES_FLY); i++)
        add(world, entity, moving[i]);
    *(Size *)add(world, entity, "size") = (Size){0, 0};
    ((Position *)add(world, entity, "position"))->y = organism->at.y;
    OrganismComponent *embodied = add(world, entity, "organism");
    organism_tables_write_genes(embodied, organism);
    embodied->species = &species->common.definition->reference;
    embodied->id = organism->id;
    embodied->parent = organism->parents[0];
    embodied->mate = organism->parents[1];
    embodied->shown = 0;
    embodied->emigrant = false;
    animal_start(organism, NULL);
    organism->body = entity;
    organism->pen_low = organism->pen_high = 0;
    organism_entity_write_laws(world, organism);
    loaded->needs_entity_update = loaded->dirty = true;
}

static Entity create(World *world, const Reference *assemblage, Vec2 at) {
    Entity entity = world_create(world, assemblage ? assemblage->data : NULL, at, value_nil());
    if (entity && !assemblage && component_named(world->registry, "sprite"))
        add(world, entity, "sprite");
    return entity;
}

static void spawn_organism(World *world, LoadedEcosystem *loaded, Organism *organism,
                           const Enclosures *pens, Entities *made) {
    if (organism->species->moves != MOVES_ROOTED)
        organism->at = find_spawn_place(world, organism, pens);
    Entity entity = create(world, organism->species->assemblage, organism->at);
    if (entity) {
        organism_entity_attach(world, loaded, organism, entity);
        array_push(made, entity);
    }
}

static void spawn_meat(World *world, LoadedEcosystem *loaded, Entities *made) {
    Ecosystem *ecosystem = loaded->ecosystem;
    size_t kept = 0;
    array_each (carcass, &ecosystem->carcasses) {
        if (!ecosystem_is_near(ecosystem, carcass->at.x)) {
            ecosystem->carcasses.items[kept++] = *carcass;
            continue;
        }
        for (int64_t i = 0; i < carcass->portions && i < (int64_t)LAWS[LAW_MEAT].max; i++) {
            Entity entity = create(world, carcass->species->remains, carcass->at);
            if (!entity)
                break;
            *(Edible *)add(world, entity, "edible") = (Edible){
                &carcass->species->common.definition->reference, carcass->energy, carcass->days};
            Vec2 size = size_or_default(ecs_get(&world->ecs, entity, world->ids.size));
            ((Position *)add(world, entity, "position"))->x +=
                0.15 * (double)(i % 3 - 1) - size.x / 2;
            array_push(made, entity);
        }
        loaded->dirty = true;
    }
    ecosystem->carcasses.count = kept;
}

static void destroy_dead_entities(World *world, Ecosystem *ecosystem) {
    ecosystem_remove_dead(ecosystem);
    array_each (dead, &ecosystem->dead_entities) {
        Value arguments[] = {value_entity(dead->body), value_string(DEATHS[dead->cause])};
        if (dead->species->on_death && ecs_slot(&world->ecs, dead->body))
            world_call(world, dead->species->on_death, arguments, COUNT(arguments));
        world_destroy(world, dead->body);
    }
    ecosystem->dead_entities.count = 0;
}

void organism_entities_update(World *world, LoadedEcosystem *loaded) {
    if (!loaded->needs_entity_update)
        return;
    Entities made = {0};
    loaded->embodied.count = 0;
    destroy_dead_entities(world, loaded->ecosystem);
    nests_update(world, loaded, &made);
    Enclosures pens = {0};
    enclosures_list(loaded->ecosystem, &pens);
    size_t had = 0;
    Organisms spawned = {0};
    array_each (population, &loaded->ecosystem->populations)
        array_each (member, &population->members) {
            had += (*member)->body != 0;
            if ((*member)->body || !ecosystem_is_near(loaded->ecosystem, (*member)->at.x))
                continue;
            spawn_organism(world, loaded, *member, &pens, &made);
            array_push(&spawned, *member);
        }
    array_free(&pens);
    organism_entities_list(loaded);
    spawn_meat(world, loaded, &made);
    loaded->needs_entity_update = false;
    array_each (entity, &made)
        if (ecs_slot(&world->ecs, *entity))
            world_run_on_add(world, *entity);

    for (size_t i = 0; i < spawned.count; i++)
        if (organism_component_of(world, spawned.items[i]->body))
            kept_components_restore(world, spawned.items[i]);
    array_free(&spawned);

    /* If no organism had an entity before, the world has just started or the player has teleported,
     * and all the new entities may be in view. */
    if (!had)
        organism_entities_notify_changes(world, loaded, true);
    array_free(&made);
}

static bool is_leaving(const World *world, Entity entity) {
    const Position *position = ecs_get(&world->ecs, entity, world->ids.position);
    return position && !tilemap_is_active(&world->map, cell_floor(position->x));
}

static void despawn_meat(World *world, LoadedEcosystem *loaded, bool all, Entities *gone) {
    array_each (table, &world->ecs.tables) {
        const Edible *edible = table_column(*table, wildlife_of(world)->edible->id);
        for (uint32_t row = 0; edible && row < (*table)->count; row++) {
            Entity entity = ecs_entity_at(&world->ecs, *table, row);
            Box box;
            if (!edible[row].species || !(all || is_leaving(world, entity)) ||
                !world_box(world, entity, &box) || !ecosystem_holds(loaded->ecosystem, box.low.x))
                continue;
            ecosystem_add_carcass(loaded->ecosystem,
                                  (Carcass){vec2((box.low.x + box.high.x) / 2, box.low.y),
                                            edible[row].species->data, edible[row].energy,
                                            edible[row].days, 1});
            array_push(gone, entity);
        }
    }
}

void organism_entities_despawn(World *world, LoadedEcosystem *loaded, bool all) {
    Entities gone = {0}; /* it starts with the entities of `leaving` */
    Organisms leaving = {0};
    organism_entities_read(world, loaded);
    array_each (each, &loaded->embodied) {
        Organism *organism = *each;
        if (!organism->body || organism->died || !(all || is_leaving(world, organism->body)))
            continue;
        if (organism->laws[LAW_CONFINED] == 1 && organism->species->moves != MOVES_ROOTED)
            enclosure_measure(world, organism);
        array_push(&leaving, organism);
        array_push(&gone, organism->body);
        organism->body = 0;
    }
    despawn_meat(world, loaded, all, &gone);
    nests_despawn(world, loaded, all, &gone);
    loaded->needs_entity_update |= gone.count > 0;
    loaded->dirty |= gone.count > 0;
    for (size_t i = 0; i < leaving.count; i++)
        kept_components_despawn(world, leaving.items[i], gone.items[i]);
    array_free(&leaving);
    if (all) {
        loaded->embodied.count = 0;
        destroy_dead_entities(world, loaded->ecosystem);
    }
    array_each (entity, &gone)
        world_destroy(world, *entity);
    array_free(&gone);
}

static int64_t looks_hash(const OrganismComponent *embodied) {
    const Vitals *vitals = &embodied->vitals;
    uint64_t hash = hash_mix(embodied->laws ? embodied->laws->hash : 0,
                             (uint64_t)min_double(vitals->fruit, 1e9) << 2 |
                                 (uint64_t)(vitals->tame << 1 | vitals->hostile));
    return (int64_t)(hash >> 1 | 1);
}

/* One organism a tick, since `on_change` is slow to build a figure and all organisms grow at the
 * same moment. Tame animals do not wait, as the player is looking at them. */
void organism_entities_notify_changes(World *world, const LoadedEcosystem *loaded, bool all) {
    bool spent = false;
    array_each (organism, &loaded->embodied) {
        OrganismComponent *embodied = organism_component_of(world, (*organism)->body);
        const Callback *on_change = (*organism)->species->on_change;
        if (!on_change || !embodied || (spent && !embodied->vitals.tame) ||
            embodied->shown == looks_hash(embodied))
            continue;
        embodied->shown = looks_hash(embodied);
        spent = !all;
        world_call(world, on_change, (Value[]){value_entity((*organism)->body)}, 1);
    }
}
