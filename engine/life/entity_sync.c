/* Organisms get bodies as the active chunks come to them, and lose nothing when those go. */
#include "life/module.h"
#include "sim/entities.h"

static void hold(Held **held, Value value) {
    held_release(*held);
    *held = held_new(value);
}

static void lose(Tended *tended, Organism *organism, bool meat) {
    organism->laws[LAW_MEAT] *= meat;
    ecosystem_kill(tended->ecosystem, organism, DEATH_HARM);
    tended->unsettled = tended->unshelved = true;
}

/* As when the mod that gave it its assemblage is missing. */
static bool is_mislaid(const Ecs *ecs, Entity body) {
    return entity_slot(body) < ecs->slots.count && ecs_entity_in(ecs, entity_slot(body)) == body &&
           !ecs_slot(ecs, body);
}

/* One that a script has carried over a border is adopted on the other side. */
void body_read(World *world, Tended *tended, Organism *organism) {
    if (organism->died || !organism->body)
        return;
    Embodied *embodied = embodied_of(world, organism->body);
    Box box;
    bool rooted = organism->species->moves == MOVES_ROOTED;
    if (!embodied || !world_box(world, organism->body, &box) ||
        !ecosystem_holds(tended->ecosystem, (box.low.x + box.high.x) / 2)) {
        if (!is_mislaid(&world->ecs, organism->body))
            lose(tended, organism, false);
        organism->body = 0;
        tended->unsettled = tended->unshelved = true;
        return;
    }
    organism->vitals = embodied->vitals;
    if (!rooted)
        organism->at = vec2((box.low.x + box.high.x) / 2, box.low.y);
    int32_t x = cell_floor(organism->at.x), y = cell_floor(organism->at.y);
    if (organism->vitals.health == 0 ||
        (rooted && y > world->map.bounds.low[AXIS_Y] && !tilemap_solidity(&world->map, x, y - 1)))
        lose(tended, organism, true);
}

void bodies_list(Tended *tended) {
    tended->embodied.count = 0;
    array_each (herd, &tended->ecosystem->herds)
        array_each (member, &herd->members)
            if ((*member)->body)
                array_push(&tended->embodied, *member);
}

void bodies_read(World *world, Tended *tended) {
    array_each (organism, &tended->embodied)
        body_read(world, tended, *organism);
}

void body_write(World *world, const Organism *organism) {
    Embodied *embodied = embodied_of(world, organism->body);
    if (embodied)
        embodied->vitals = organism->vitals;
}

void bodies_write(World *world, const Tended *tended) {
    array_each (organism, &tended->embodied)
        body_write(world, *organism);
}

void body_describe(World *world, Organism *organism) {
    organism->noted.at = organism->at;
    organism->noted.vitals = organism->vitals;
    Embodied *embodied = embodied_of(world, organism->body);
    Position *position = ecs_get(&world->ecs, organism->body, world->ids.position);
    Size *size = ecs_get(&world->ecs, organism->body, world->ids.size);
    Arena arena = {0};
    TableBuilder relations = {0};
    for (uint32_t race = 0; race < organism->species->races; race++)
        builder_append(&relations, value_string(REGARDS[organism_relation(organism, race)]));
    hold(&embodied->relations, builder_finish(&relations, &arena));
    hold(&embodied->laws, laws_value(organism->laws, &arena));
    arena_free(&arena);
    embodied->life = organism->life;
    if (size && (size->w != organism->laws[LAW_WIDTH] || size->h != organism->laws[LAW_HEIGHT])) {
        *size = (Size){organism->laws[LAW_WIDTH], organism->laws[LAW_HEIGHT]};
        position->x = organism->at.x - size->w / 2;
    }
}

static void *add(World *world, Entity entity, const char *component) {
    return ecs_add(&world->ecs, entity, component_named(world->registry, component));
}

void body_inhabit(World *world, Tended *tended, Organism *organism, Entity entity) {
    const Species *species = organism->species;
    const char *const moving[] = {"velocity", "body", "facing", "errand", "gravity"};
    for (size_t i = 0;
         species->moves != MOVES_ROOTED && i < COUNT(moving) - (species->moves == MOVES_FLY); i++)
        add(world, entity, moving[i]);
    *(Size *)add(world, entity, "size") = (Size){0, 0};
    ((Position *)add(world, entity, "position"))->y = organism->at.y;
    Embodied *embodied = add(world, entity, "organism");
    Arena arena = {0};
    hold(&embodied->genes, genes_value(species_genome(species), organism->genes, &arena));
    arena_free(&arena);
    *embodied = (Embodied){&species->common.definition->reference,
                           embodied->genes,
                           embodied->laws,
                           embodied->relations,
                           organism_id(tended->ecosystem, organism->serial),
                           organism_id(tended->ecosystem, organism->parents[0]),
                           organism_id(tended->ecosystem, organism->parents[1]),
                           organism->generation,
                           organism->race + 1,
                           organism->vitals,
                           .home_x = organism->home.x,
                           .home_y = organism->home.y,
                           .attacker = embodied->attacker};
    organism->body = entity;
    organism->pen_low = organism->pen_high = 0;
    body_describe(world, organism);
    tended->unsettled = tended->unshelved = true;
}

static Entity create(World *world, const Reference *assemblage, Vec2 at) {
    Entity entity = world_create(world, assemblage ? assemblage->data : NULL, at, value_nil());
    if (entity && !assemblage && component_named(world->registry, "sprite"))
        add(world, entity, "sprite");
    return entity;
}

static void embody(World *world, Tended *tended, Organism *organism, const Pens *pens,
                   Entities *made) {
    if (organism->species->moves != MOVES_ROOTED)
        organism->at = standing_room(world, organism, pens);
    Entity entity = create(world, organism->species->assemblage, organism->at);
    if (entity) {
        body_inhabit(world, tended, organism, entity);
        array_push(made, entity);
    }
}

static void embody_carcasses(World *world, Tended *tended, Entities *made) {
    Ecosystem *ecosystem = tended->ecosystem;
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
        tended->unshelved = true;
    }
    ecosystem->carcasses.count = kept;
}

static void see_off_the_dead(World *world, Ecosystem *ecosystem) {
    ecosystem_bury(ecosystem);
    array_each (departure, &ecosystem->departures) {
        Value arguments[] = {value_entity(departure->body), value_string(DEATHS[departure->cause])};
        if (departure->species->on_death && ecs_slot(&world->ecs, departure->body))
            world_call(world, departure->species->on_death, arguments, COUNT(arguments));
        world_destroy(world, departure->body);
    }
    ecosystem->departures.count = 0;
}

void bodies_settle(World *world, Tended *tended) {
    if (!tended->unsettled)
        return;
    Entities made = {0};
    tended->embodied.count = 0;
    see_off_the_dead(world, tended->ecosystem);
    Pens pens = {0};
    pens_list(tended->ecosystem, &pens);
    size_t had = 0;
    array_each (herd, &tended->ecosystem->herds)
        array_each (member, &herd->members) {
            had += (*member)->body != 0;
            if (!(*member)->body && ecosystem_is_near(tended->ecosystem, (*member)->at.x))
                embody(world, tended, *member, &pens, &made);
        }
    array_free(&pens);
    bodies_list(tended);
    embody_carcasses(world, tended, &made);
    tended->unsettled = false;
    array_each (entity, &made)
        if (ecs_slot(&world->ecs, *entity))
            world_announce(world, *entity);

    /* With no others about, they may all be in view: it is the start, or a leap. */
    if (!had)
        bodies_show(world, tended, true);
    array_free(&made);
}

static bool is_leaving(const World *world, Entity entity) {
    const Position *position = ecs_get(&world->ecs, entity, world->ids.position);
    return position && !tilemap_is_active(&world->map, cell_floor(position->x));
}

static void withdraw_meat(World *world, Tended *tended, bool all, Entities *gone) {
    array_each (table, &world->ecs.tables) {
        const Edible *edible = table_column(*table, world->wildlife->edible->id);
        for (uint32_t row = 0; edible && row < (*table)->count; row++) {
            Entity entity = ecs_entity_at(&world->ecs, *table, row);
            Box box;
            if (!edible[row].species || !(all || is_leaving(world, entity)) ||
                !world_box(world, entity, &box) || !ecosystem_holds(tended->ecosystem, box.low.x))
                continue;
            ecosystem_add_carcass(tended->ecosystem,
                                  (Carcass){vec2((box.low.x + box.high.x) / 2, box.low.y),
                                            edible[row].species->data, edible[row].energy,
                                            edible[row].days, 1});
            array_push(gone, entity);
        }
    }
}

void bodies_withdraw(World *world, Tended *tended, bool all) {
    Entities gone = {0};
    bodies_read(world, tended);
    array_each (each, &tended->embodied) {
        Organism *organism = *each;
        if (!organism->body || organism->died || !(all || is_leaving(world, organism->body)))
            continue;
        if (organism->vitals.tame && organism->species->moves != MOVES_ROOTED)
            pen_measure(world, organism);
        array_push(&gone, organism->body);
        organism->body = 0;
    }
    withdraw_meat(world, tended, all, &gone);
    tended->unsettled |= gone.count > 0;
    tended->unshelved |= gone.count > 0;
    if (all) {
        tended->embodied.count = 0;
        see_off_the_dead(world, tended->ecosystem);
    }
    array_each (entity, &gone)
        world_destroy(world, *entity);
    array_free(&gone);
}

static int64_t looks_of(const Embodied *embodied) {
    const Vitals *vitals = &embodied->vitals;
    uint64_t hash = hash_mix(embodied->laws ? embodied->laws->hash : 0,
                             (uint64_t)lesser(vitals->fruit, 1e9) << 2 |
                                 (uint64_t)(vitals->tame << 1 | vitals->hostile));
    return (int64_t)(hash >> 1 | 1);
}

/* One a tick, since making a figure takes a while and they all grow at the same moment. The tame
 * do not wait, as the player is looking at them. */
void bodies_show(World *world, const Tended *tended, bool all) {
    bool spent = false;
    array_each (organism, &tended->embodied) {
        Embodied *embodied = embodied_of(world, (*organism)->body);
        const Callback *on_change = (*organism)->species->on_change;
        if (!on_change || !embodied || (spent && !embodied->vitals.tame) ||
            embodied->shown == looks_of(embodied))
            continue;
        embodied->shown = looks_of(embodied);
        spent = !all;
        world_call(world, on_change, (Value[]){value_entity((*organism)->body)}, 1);
    }
}
